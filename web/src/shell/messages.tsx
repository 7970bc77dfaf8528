// One passing message at a time, at the foot of the page.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

type Offer = { label: string; act: () => void };
type Message = { text: string; isProblem: boolean; offer?: Offer };

const SHOWN_MS = 9000;
const message = signal<Message | undefined>(undefined);

export function tell(text: string, offer?: Offer): void {
  const told = { text, isProblem: false, offer };
  message.value = told;
  setTimeout(() => message.value === told && dismiss(), SHOWN_MS);
}

/** It stays until it is dismissed or another takes its place. An empty text says nothing. */
export function warn(text: string): void {
  if (text) message.value = { text, isProblem: true };
}

export function dismiss(): void {
  message.value = undefined;
}

export function Messages(): JSX.Element {
  const shown = message.value;
  const accept = (): void => {
    dismiss();
    shown?.offer?.act();
  };
  return (
    <div class="messages" aria-live="polite">
      {shown && (
        <div
          class={`message ${shown.isProblem ? "problem" : ""}`}
          role={shown.isProblem ? "alert" : undefined}
        >
          <span>{shown.text}</span>
          {shown.offer && <button onClick={accept}>{shown.offer.label}</button>}
          <button class="quiet" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
