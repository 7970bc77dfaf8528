// Reading the ways that the engine offers.
import { titleOf } from "../shell/words";
import type { Command, Scene, Way } from "./types";

const WAY_KEYS = ["do", "actor", "with", "option", "slot", "cost", "pay", "then"] as const;
const COSTS: Record<string, string> = {
  action: "Action",
  bonus: "Bonus Action",
  reaction: "Reaction",
  legendary: "Legendary Action",
  lair: "Lair Action",
  attack: "An attack",
  interaction: "Interaction",
};

/** The ways of one action have this in common. */
export const actionOf = ({ command }: Way): string => `${command.actor}/${command.with}`;

export const listedFor = ({ waiting }: Scene, { command }: Way): Command[] =>
  waiting?.options.filter((option) => WAY_KEYS.every((key) => option[key] === command[key])) ?? [];

export const targetsOf = (command: Command): string[] =>
  command.targets ?? (command.target ? [command.target] : []);

/** Whether it takes several picks, so that the player must say when they are all made. */
export const isCompound = ({ takes }: Way): boolean =>
  Math.max(takes.targets ?? 0, takes.points ?? 0) > 1 ||
  Boolean(takes.from_square || takes.to_square || takes.chosen || takes.passengers);

const EXTRAS = [
  "amount",
  "spell",
  "cue",
  "dc",
  "direction",
  "forms",
  "skills",
  "sizes",
  "types",
  "spare",
] as const;

/** Whether there is more to choose than one target or one square. */
export const needsMore = (way: Way): boolean => isCompound(way) || EXTRAS.some((key) => way.takes[key]);

export const timeCostOf = ({ cost }: Way): string => COSTS[cost] ?? "";

/** Such as "Bonus Action, 1 of 2 left". */
export function costOf({ sheet }: Scene, way: Way): string {
  const resource = sheet?.resources.find(({ id }) => id === way.resource);
  return [
    timeCostOf(way),
    way.slot && `level ${way.slot} slot`,
    resource && `${resource.left} of ${resource.most} left`,
  ]
    .filter(Boolean)
    .join(", ");
}

function paymentOf({ command, slot, through }: Way): string {
  if (slot) return `Level ${slot}${command.pay === "spell_slot" ? ", not a Pact slot" : ""}`;
  return through ?? "No slot";
}

/** What can tell the ways of one action apart. */
export const FACETS: Record<string, (way: Way) => string> = {
  Option: ({ command }) => titleOf(command.option ?? "usual"),
  Which: ({ then_name, takes }) => then_name ?? (takes.cue ? "A move" : "Whatever lies there"),
  Slot: paymentOf,
  Takes: (way) => timeCostOf(way) || "No time",
};

/** The way with that label for one facet, and as like `now` as can be in the rest. */
export function wayWith(ways: Way[], now: Way, facet: string, label: string): Way {
  const likeness = (way: Way): number => Object.values(FACETS).filter((of) => of(way) === of(now)).length;
  return ways.filter((way) => FACETS[facet](way) === label).sort((a, b) => likeness(b) - likeness(a))[0];
}
