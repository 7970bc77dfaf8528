import { signal } from "@preact/signals";
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Messages } from "./messages";

type Props = {
  title: string;
  onClose: () => void;
  /** A small one is as tall as what it holds. */
  size?: "small" | "medium" | "large";
  /** The word on the button that closes it. */
  closer?: string;
  /** One that changes the fight shows the odds, which it hides. */
  showsOdds?: boolean;
  children: ComponentChildren;
};

/** Nothing behind a dialog can be reached, so while one is open the messages are shown in it. */
export const openDialogs = signal(0);

export const OddsInBrief = createContext("");

const Odds = (): JSX.Element => <p class="hint dialog-odds">{useContext(OddsInBrief)}</p>;

export function Dialog(props: Props): JSX.Element {
  const { title, onClose, size = "medium", closer = "Done", showsOdds, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const isShown = useRef(true);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value++;
    return () => {
      isShown.current = false;
      element?.close(); // This gives the focus back to what opened it.
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog ref={dialog} class={size} aria-label={title} onClose={() => isShown.current && onClose()}>
      <div class="dialog-title">
        <h2>{title}</h2>
        {showsOdds && <Odds />}
        <button class={closer === "Done" ? "primary" : ""} onClick={() => dialog.current?.close()}>
          {closer}
        </button>
      </div>
      <div class="dialog-body">{children}</div>
      <Messages />
    </dialog>
  );
}
