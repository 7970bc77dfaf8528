import type { ComponentChildren, JSX } from "preact";
import { titleOf } from "../shell/words";
import type { Scene, Waiting } from "./types";
import { nameOf } from "./words";

const TIMES: Record<string, string> = { action: "Action", bonus: "Bonus Action", reaction: "Reaction" };

export function offerOf(scene: Scene, { question, with: feature, feet }: Waiting): string {
  const name = scene.ways.find(({ command }) => command.with === feature)?.name ?? titleOf(feature ?? "");
  switch (question) {
    case "opportunity_attack":
      return "make an Opportunity Attack";
    case "legendary_action":
      return "take a Legendary Action";
    case "lair_action":
      return "take a Lair Action";
    case "readied_action":
      return feet ? `make its readied move of ${feet} feet` : `use its readied ${name}`;
    case "granted_move":
      return `move up to ${feet} feet`;
    case "granted_use":
      return `act through ${name}`;
    case "new_target":
      return `aim ${name} at another`;
    default:
      return `use ${name}`;
  }
}

function endingOf({ view, side }: Scene): string {
  if (!view.winner) return "The fight is a draw.";
  return view.winner === side ? "Your side has won." : "Your side has lost.";
}

/** What the creature has left to spend. */
function Purse({ scene, actor }: { scene: Scene; actor: string }): JSX.Element {
  const { sheet, view, waiting } = scene;
  const { movement, mount } = view.creatures[actor];
  const rides = waiting?.options.some((option) => option.actor === mount);
  const feet = (rides && mount ? view.creatures[mount].movement : movement) ?? 0;
  const slots = sheet?.resources.filter(({ id }) => /slots|legendary-actions/.test(id)) ?? [];
  return (
    <ul class="purse" aria-label="Left to spend">
      {waiting?.for === "turn" && <li class={feet ? "" : "spent"}>{feet} feet</li>}
      {Object.entries(TIMES).map(([key, name]) => (
        <li key={key} class={sheet?.has[key] ? "" : "spent"}>
          {name}
          {!sheet?.has[key] && <span class="spoken"> is spent</span>}
        </li>
      ))}
      {slots.map(({ id, name, left, most }) => (
        <li key={id} class={left ? "" : "spent"}>
          {name}: {left}/{most}
        </li>
      ))}
    </ul>
  );
}

/** What is asked of whom, and why. The children stand beside that. */
export function Prompt({ scene, children }: { scene: Scene; children: ComponentChildren }): JSX.Element {
  const { waiting } = scene;
  const isChoice = waiting?.for === "choice";
  const name = waiting && nameOf(scene, waiting.actor);
  return (
    <div class={isChoice ? "prompt choice" : "prompt"}>
      <div aria-live="polite">
        <h2 tabIndex={-1}>
          {!waiting
            ? endingOf(scene)
            : isChoice
              ? `${name} may ${offerOf(scene, waiting)}`
              : `${name}’s turn`}
        </h2>
        {isChoice && <p class="why">{waiting.why}</p>}
      </div>
      {children}
      {waiting && <Purse scene={scene} actor={waiting.actor} />}
    </div>
  );
}
