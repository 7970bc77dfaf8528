import type { JSX } from "preact";
import { labelsFor } from "../map/labels";
import { heightInWords } from "../map/Piece";
import type { Token } from "../map/types";
import { featureName } from "./scenery";
import { titleOf } from "../shell/words";
import type { Known, Names, State } from "./types";

type Props = { state: State; order: string[]; tokens: Token[]; names: Names };

function healthOf({ status, hp, max_hp, temp_hp, bloodied }: Known): string {
  if (status !== "up") return titleOf(status);
  if (hp === undefined) return bloodied ? "Bloodied" : "";
  return `${hp}/${max_hp}${temp_hp ? ` +${temp_hp}` : ""} HP`;
}

function detailsOf(who: Known, token: Token, names: Names): string {
  if (who.status === "dead") return "";
  const effects = (who.effects ?? []).filter((id) => id !== who.concentrating);
  const details = [
    heightInWords(who.at),
    token.classes?.includes("heard") && "only heard",
    who.hidden && "hidden",
    ...who.conditions.map(titleOf),
    ...effects.map((id) => featureName(names, id)),
    who.concentrating && `concentrating on ${featureName(names, who.concentrating)}`,
  ];
  return [...new Set(details)].filter(Boolean).join(", ");
}

/** From the turn under way on, with each creature's label on the map. Those with no known turn come last. */
export function TurnOrder({ state, order, tokens, names }: Props): JSX.Element {
  const labels = labelsFor(tokens.map(({ name }) => name));
  const place = ({ id }: Token): number =>
    order.includes(id) ? order.indexOf(id) : order.length + Number(state.creatures[id].status === "dead");
  return (
    <ol class="turn-order" aria-label="Turn order">
      {tokens
        .filter(({ id }) => id in state.creatures)
        .sort((a, b) => place(a) - place(b))
        .map((token) => {
          const who = state.creatures[token.id];
          return (
            <li
              key={token.id}
              class={`status-${who.status}`}
              aria-current={state.turn === token.id && !state.over}
            >
              <span class={`token-label side-${Math.min(token.side, 2)}`} aria-hidden="true">
                {labels.get(token.name)}
              </span>
              <span>
                <b>{who.name}</b> <span class="standing">{healthOf(who)}</span>
                <small>{detailsOf(who, token, names)}</small>
              </span>
            </li>
          );
        })}
    </ol>
  );
}
