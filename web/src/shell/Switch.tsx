import type { JSX } from "preact";

type Props<Name> = {
  label: string;
  names: readonly Name[];
  chosen: Name;
  choose: (name: Name) => void;
  /** Those that hold a mistake. */
  marked?: Name[];
};

/** A row of buttons, of which one is pressed. */
export function Switch<Name extends string>({
  label,
  names,
  chosen,
  choose,
  marked,
}: Props<Name>): JSX.Element {
  return (
    <div class="switch" role="group" aria-label={label}>
      {names.map((name) => (
        <button key={name} aria-pressed={name === chosen} onClick={() => choose(name)}>
          {name}
          {marked?.includes(name) && <i class="mark" role="img" aria-label="has a mistake" />}
        </button>
      ))}
    </div>
  );
}
