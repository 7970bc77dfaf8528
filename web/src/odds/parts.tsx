// What the odds of a fight and of a day are both shown with.
import type { JSX } from "preact";
import { intervalOf, percent, titleOf } from "../shell/words";
import type { Chance } from "./types";

/** Under this many, a figure is only a first look. */
export const FEW_TRIALS = 100;

/** With no chance yet it keeps its place, so that the page does not jump at each edit. */
export function Figure({ label, chance }: { label: string; chance?: Chance }): JSX.Element {
  return (
    <div class="figure">
      <b>{chance ? percent(chance.p) : "…"}</b>
      {label}
      <small>{chance ? intervalOf(chance) : "\u00a0"}</small>
    </div>
  );
}

export function ChanceCell({ chance }: { chance: Chance }): JSX.Element {
  return (
    <td>
      {percent(chance.p)}
      <small>{intervalOf(chance)}</small>
    </td>
  );
}

export function LeftOut({ lines }: { lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details open class="warning">
      <summary>These odds leave out</summary>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line.replace(/^[^\s:]+(?=: )/, titleOf)}</li>
        ))}
      </ul>
    </details>
  );
}
