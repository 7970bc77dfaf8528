import type { JSX } from "preact";
import { Commit } from "./Commit";
import { closingOf, habitKey, soleCommand, type Habits } from "./habits";
import { offerOf } from "./Prompt";
import type { Command, Scene, Waiting } from "./types";
import { actionOf } from "./ways";
import { nameOf } from "./words";

type Props = { scene: Scene; waiting: Waiting; answer: (command: Command, habits: Habits) => void };

/** Answers the prompt, and all that are like it from now on. */
export function HabitButtons({ scene, waiting, answer }: Props): JSX.Element {
  const name = nameOf(scene, waiting.actor);
  const offer = offerOf(scene, waiting);
  const firsts = [...Map.groupBy(scene.ways, actionOf).values()].map(([first]) => first);
  const way = firsts.find(({ command }) => soleCommand(scene, JSON.stringify(command)));
  const always = way && JSON.stringify(way.command);
  const command = always && soleCommand(scene, always);
  const how = way && firsts.length > 1 ? ` with ${way.name}` : "";
  const key = habitKey(waiting);
  return (
    <>
      {command && (
        <Commit
          act={() =>
            answer(command, { [key]: { label: `${name} will always ${offer}${how}`, answer: always } })
          }
        >
          Always{how}
        </Commit>
      )}
      <Commit act={() => answer(closingOf(waiting), { [key]: { label: `${name} will never ${offer}` } })}>
        Never
      </Commit>
    </>
  );
}

export function HabitList({
  habits,
  keep,
}: {
  habits: Habits;
  keep: (habits: Habits) => void;
}): JSX.Element | null {
  const entries = Object.entries(habits);
  if (!entries.length) return null;
  return (
    <details class="habits">
      <summary>Always and never ({entries.length})</summary>
      <ul>
        {entries.map(([key, { label }]) => (
          <li key={key} class="bar">
            {label}.
            <button onClick={() => keep(Object.fromEntries(entries.filter(([other]) => other !== key)))}>
              Ask again
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
