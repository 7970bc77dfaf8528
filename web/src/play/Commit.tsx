import type { ButtonHTMLAttributes, JSX } from "preact";

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { act: () => void };

/** A button that moves the fight on. The second click of a double click, or a key held down, would land on the
 * next decision, so they do nothing. */
export function Commit({ act, ...attributes }: Props): JSX.Element {
  return (
    <button
      {...attributes}
      onClick={({ detail }) => detail < 2 && act()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    />
  );
}
