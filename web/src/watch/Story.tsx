import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line, State } from "./types";
import { titleOf } from "../shell/words";

const mover = (line?: Line): string | undefined =>
  line?.event === "moves" ? line.text.replace(/\[[^[]*$/, "") : undefined;

/** Of the steps of one move, only the last is told. */
export function Story({ lines }: { lines: Line[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);
  return (
    <div class="story" ref={box} role="log" tabIndex={0} aria-label="Narration">
      {lines.map(
        (line, index) =>
          (!mover(line) || mover(line) !== mover(lines[index + 1])) &&
          line.event !== "joins" && (
            <p key={index} class={`told-${line.event}`}>
              {line.text}
            </p>
          ),
      )}
    </div>
  );
}

export function Standing({ state, ownSide }: { state: State; ownSide: string }): JSX.Element {
  return (
    <ul class="standing" aria-label="Creatures">
      {Object.entries(state.creatures).map(([id, who]) => (
        <li key={id} class={`side-${who.side === ownSide ? 0 : 1} ${who.status}`}>
          <b>{titleOf(id)}</b>{" "}
          {[
            who.status !== "up"
              ? who.status
              : who.hp === undefined
                ? who.bloodied && "bloodied"
                : `${who.hp}/${who.max_hp} HP`,
            who.seen === false && who.status === "up" && "only heard",
            ...who.conditions,
          ]
            .filter(Boolean)
            .join(", ")}
        </li>
      ))}
    </ul>
  );
}
