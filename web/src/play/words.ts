// The engine's answers, in words for a player.
import { problemOf, Refusal } from "../engine/api";
import { percent } from "../shell/words";
import type { Preview, Prospect, Scene } from "./types";

export const nameOf = ({ view }: Scene, id: string): string => view.creatures[id]?.name ?? "Something";

/** A refused command is told as "wizard cannot cast fire-bolt: the reason". The player knows the first part. */
export function reasonOf(error: unknown): string {
  const reason = error instanceof Refusal && error.message.match(/^\S+ cannot [^:]*: (.*)/)?.[1];
  return reason ? `${reason[0].toUpperCase()}${reason.slice(1)}.` : problemOf(error);
}

export function oddsOf({ roll, seen, guessed, chance, damage, healing }: Prospect): string {
  if (!seen) return "unseen";
  const about = guessed ? "about " : "";
  return [
    roll !== "none" && `${about}${percent(chance)} to ${roll === "attack" ? "hit" : "fail its save"}`,
    damage >= 0.5 && `${Math.round(damage)} damage on average`,
    healing >= 0.5 && `heals ${Math.round(healing)} on average`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function forecastOf(scene: Scene, { feet, path, provokes, squares, targets }: Preview): string {
  const names = (ids: string[]): string =>
    new Intl.ListFormat("en").format(ids.map((id) => nameOf(scene, id)));
  if (path.length)
    return `Move ${feet} feet.${provokes.length ? ` ${names(provokes)} could strike as it leaves.` : ""}`;
  if (!squares.length)
    return targets
      .map((each) => [nameOf(scene, each.id), oddsOf(each)].filter(Boolean).join(": ") + ".")
      .join(" ");
  if (!targets.length) return "It catches no one that you know of.";
  const allies = targets.map(({ id }) => id).filter((id) => scene.view.creatures[id]?.side === scene.side);
  const foes = targets.map(({ id }) => id).filter((id) => !allies.includes(id));
  return [foes.length && `Foes: ${names(foes)}.`, allies.length && `Your own side: ${names(allies)}.`]
    .filter(Boolean)
    .join(" ");
}
