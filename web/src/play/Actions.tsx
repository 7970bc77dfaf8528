import type { JSX } from "preact";
import { Commit } from "./Commit";
import type { Scene, Way } from "./types";
import { actionOf, costOf, listedFor } from "./ways";
import { nameOf } from "./words";

type Props = { scene: Scene; take: (ways: Way[]) => void };

/** These standard actions are offered only when they matter. */
const PRESSING = ["stand", "escape", "free", "stabilize", "utilize"];

function shelfOf(scene: Scene, ways: Way[]): string {
  const [{ command, standard, level }] = ways;
  if (scene.waiting?.for !== "turn") return "Answers";
  if (level !== undefined) return level ? `Level ${level} spells` : "Cantrips";
  const stands = !standard || PRESSING.includes(command.with ?? "") || ways.some((way) => way.command.cost);
  return stands ? "Actions" : "Other actions";
}

/** One button for each thing that the creature can do. */
export function Actions({ scene, take }: Props): JSX.Element {
  const actions = [...Map.groupBy(scene.ways, actionOf).values()];
  const shelves = [...Map.groupBy(actions, (ways) => shelfOf(scene, ways))].sort(([a], [b]) =>
    a.localeCompare(b),
  );
  const button = (ways: Way[]): JSX.Element => {
    const [first] = ways;
    const { actor } = first.command;
    const hasAim = ways.some((way) => listedFor(scene, way).length);
    return (
      <Commit
        key={actionOf(first)}
        class={hasAim ? "action" : "action out-of-reach"}
        data-action={actionOf(first)}
        title={first.about}
        act={() => take(ways)}
      >
        <b>
          {first.name}
          {actor !== scene.waiting?.actor && ` (${nameOf(scene, actor)})`}
        </b>{" "}
        <small>{hasAim ? costOf(scene, first) || "Free" : "No one in reach"}</small>
      </Commit>
    );
  };
  return (
    <div class="actions">
      {shelves.map(([name, shelf]) =>
        name === "Other actions" ? (
          <details key={name}>
            <summary>{name}</summary>
            <div class="shelf">{shelf.map(button)}</div>
          </details>
        ) : (
          <div key={name} class="shelf" role="group" aria-label={name}>
            {shelf[0][0].level !== undefined && name !== "Answers" && <h3>{name}</h3>}
            {shelf.map(button)}
          </div>
        ),
      )}
    </div>
  );
}
