import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "./types";

/** Of the steps of one move, only the last is told. */
const isWorthTelling = (line: Line, next?: Line): boolean =>
  line.event !== "joins" && !(line.event === "moves" && next?.event === "moves" && next.who === line.who);

/** The lines from `newFrom` on are marked as the latest. */
export function Story({ lines, newFrom }: { lines: Line[]; newFrom: number }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, box.current.scrollHeight), [lines.length]);
  return (
    <div class="story" ref={box} role="log" tabIndex={0} aria-label="Narration">
      {lines.map(
        (line, index) =>
          isWorthTelling(line, lines[index + 1]) && (
            <p key={index} class={`told-${line.event} ${index >= newFrom ? "latest" : ""}`}>
              {line.text}
            </p>
          ),
      )}
    </div>
  );
}
