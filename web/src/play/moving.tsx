import type { JSX } from "preact";
import { atHeight, FEET_PER_SQUARE, heightOf } from "../map/geometry";
import type { Square } from "../map/types";
import { NumberInput } from "../shell/inputs";
import { Commit } from "./Commit";
import type { Command, Scene } from "./types";
import { listedFor } from "./ways";

type Props = {
  scene: Scene;
  height: number;
  setHeight: (height: number) => void;
  commit: (command: Command) => void;
};

const MOST_FEET = 1000;
const STEPS = [
  ["w", "←", "west"],
  ["nw", "↖\ufe0e", "north-west"],
  ["n", "↑", "north"],
  ["ne", "↗\ufe0e", "north-east"],
  ["e", "→", "east"],
  ["se", "↘\ufe0e", "south-east"],
  ["s", "↓", "south"],
  ["sw", "↙\ufe0e", "south-west"],
];

/** Who moves, if anyone can. On a rider's turn it is its mount. */
export const moverOf = ({ waiting }: Scene): string | undefined =>
  waiting?.options.find((option) => option.do === "move")?.actor;

/** With no action chosen, a pick attacks a foe or moves to a square. Where it does neither, this says why. */
export function plainCommandAt(scene: Scene, square: Square, height?: number, id?: string): Command | string {
  const mover = moverOf(scene);
  const who = scene.view.creatures[id ?? ""];
  if (who && who.side !== scene.side && who.status !== "dead" && height === undefined) {
    const attacks = scene.ways
      .filter(({ command }) => command.do === "attack")
      .flatMap((way) => listedFor(scene, way));
    return attacks.find(({ target }) => target === id) ?? `No weapon can strike ${who.name} now.`;
  }
  if (!mover) return "It cannot move now.";
  return {
    do: "move",
    actor: mover,
    to: atHeight(square, height ?? heightOf(scene.view.creatures[mover].at)),
  };
}

/** A pick on the map takes the cheapest way, and strikes a foe that is on the square. These do neither. */
export function Steps({ scene, commit }: Pick<Props, "scene" | "commit">): JSX.Element | null {
  if (!moverOf(scene)) return null;
  return (
    <details>
      <summary>Move one square</summary>
      <div class="row steps">
        {STEPS.map(([direction, arrow, name]) => {
          const step = scene.waiting?.options.find((option) => option.direction === direction);
          return (
            <Commit
              key={direction}
              aria-label={`Step ${name}`}
              aria-disabled={!step}
              data-step={direction}
              act={() => step && commit(step)}
            >
              {arrow}
            </Commit>
          );
        })}
      </div>
    </details>
  );
}

/** For one who can fly, swim, climb or burrow. */
export function Flight({ scene, height, setHeight, commit }: Props): JSX.Element | null {
  const [up, down] = ["up", "down"].map((way) =>
    scene.waiting?.options.find(({ direction }) => direction === way),
  );
  if (!up && !down) return null;
  return (
    <div class="row flight" role="group" aria-label="Height">
      <Commit data-step="up" aria-disabled={!up} act={() => up && commit(up)}>
        ↑ Up 5 feet
      </Commit>
      <Commit data-step="down" aria-disabled={!down} act={() => down && commit(down)}>
        ↓ Down
      </Commit>
      <label class="tick">
        <small>Next move ends at</small>
        <NumberInput
          min={-MOST_FEET}
          max={MOST_FEET}
          step={FEET_PER_SQUARE}
          value={FEET_PER_SQUARE * height}
          set={(feet) => setHeight(feet / FEET_PER_SQUARE)}
        />
        <small>feet up</small>
      </label>
    </div>
  );
}
