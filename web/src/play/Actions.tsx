import type { JSX } from "preact";
import { useList } from "../engine/api";
import type { Entry } from "../engine/types";
import type { Command, Waiting } from "./types";
import { titleOf } from "../shell/words";

type Props = {
  waiting: Waiting;
  chosen: Command[];
  choose: (options: Command[]) => void;
  send: (command: Command) => void;
};

function groupBy(options: Command[], labelOf: (option: Command) => string): [string, Command[]][] {
  const groups = new Map<string, Command[]>();
  for (const option of options) groups.set(labelOf(option), [...(groups.get(labelOf(option)) ?? []), option]);
  return [...groups];
}

const wayOf = ({ option, slot, cost }: Command): string =>
  [
    option && titleOf(option),
    slot && `Level ${slot}`,
    cost && (cost === "bonus" ? "As a Bonus Action" : "As an action"),
  ]
    .filter(Boolean)
    .join(", ") || "As usual";

export const targetsOf = (command: Command): string[] =>
  command.targets ?? (command.target ? [command.target] : []);
const aimOf = (command: Command): string =>
  targetsOf(command).map(titleOf).join(", ") ||
  titleOf(command.then ?? "") ||
  (command.point ? `Square ${command.point.join(", ")}` : "Go ahead");

/** What to do, then how, then at whom. All of it comes from the options that the rules list. */
export function Actions({ waiting, chosen, choose, send }: Props): JSX.Element {
  const standard = new Set(
    useList<Entry>("actions")
      .map(({ id }) => id)
      .filter((id) => id !== "stand" && id !== "escape"),
  );
  const actions = groupBy(
    waiting.options.filter((option) => option.with),
    (option) => option.with ?? "",
  );
  const pick = (options: Command[]): void => {
    const plain =
      options.length === 1 &&
      (waiting.for === "choice" || !(targetsOf(options[0]).length || options[0].point));
    if (plain) send(options[0]);
    else choose(groupBy(options, wayOf)[0][1]);
  };
  const buttons = (wanted: (option: Command) => boolean): JSX.Element[] =>
    actions
      .filter(([, [first]]) => wanted(first))
      .map(([id, options]) => (
        <button
          key={id}
          aria-pressed={chosen[0]?.with === id}
          onClick={() => (chosen[0]?.with === id ? choose([]) : pick(options))}
        >
          {titleOf(id)}
        </button>
      ));
  const isOther = (option: Command): boolean => waiting.for === "turn" && standard.has(option.with ?? "");
  const spells = buttons((option) => option.do === "cast");
  const others = buttons(isOther);
  const ways = groupBy(actions.find(([id]) => id === chosen[0]?.with)?.[1] ?? [], wayOf);
  const closing = waiting.options[waiting.options.length - 1];
  return (
    <div class="actions">
      <div class="row">
        {buttons((option) => option.do !== "cast" && !isOther(option))}
        <button class="primary" onClick={() => send(closing)}>
          {closing.do === "pass" ? "Pass" : "End turn"}
        </button>
      </div>
      {spells.length > 0 && (
        <div class="row" role="group" aria-label="Spells">
          <small>Spells</small>
          {spells}
        </div>
      )}
      {others.length > 0 && (
        <details>
          <summary>Other actions</summary>
          <div class="row">{others}</div>
        </details>
      )}
      {chosen.length > 0 && (
        <div class="aim">
          {ways.length > 1 && (
            <div class="row">
              {ways.map(([way, options]) => (
                <button key={way} aria-pressed={wayOf(chosen[0]) === way} onClick={() => choose(options)}>
                  {way}
                </button>
              ))}
            </div>
          )}
          <div class="row" role="group" aria-label="Targets">
            <small>{chosen[0].point ? "Pick a square on the map, or" : "Pick on the map, or"}</small>
            {groupBy(chosen, aimOf).map(([aim, [option]]) => (
              <button key={aim} onClick={() => send(option)}>
                {aim}
              </button>
            ))}
          </div>
        </div>
      )}
    </div>
  );
}
