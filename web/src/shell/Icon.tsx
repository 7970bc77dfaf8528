import type { JSX } from "preact";

const STROKES = {
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  remove: "M6 6l12 12M18 6 6 18",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 6.8 6.8 0 0 0 20 14.5z",
};

type Props = { icon: keyof typeof STROKES; label: string; onClick: () => void; isOff?: boolean };

/** One that is off keeps the focus, so that the keyboard does not lose its place. */
export function IconButton({ icon, label, onClick, isOff }: Props): JSX.Element {
  return (
    <button
      class="quiet icon"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={STROKES[icon]} />
      </svg>
    </button>
  );
}
