// Reading and changing a scenario. It is the same JSON that a scenario's file holds.
import type { Keys } from "../engine/types";
import { setCount } from "../map/edits";
import { titleOf } from "../shell/words";
import { fightsOf, isDay } from "./day";
import type { Member, Plan, Scenario, Side } from "./types";

export type Edit = (change: (scenario: Scenario) => void, group?: unknown) => void;

export const sideName = (scenario: Scenario, side: number): string =>
  scenario.sides[side].name ?? `side-${side + 1}`;

export function setOrDrop(keys: Keys, key: string, value: unknown): void {
  if (value === undefined || value === "") delete keys[key];
  else keys[key] = value;
}

export function addCreature(scenario: Scenario, side: number, creature: string): void {
  const members = scenario.sides[side].members;
  const same = members.find((member) => member.creature === creature && !member.id && !member.name);
  if (same) setCount(same, (same.count ?? 1) + 1);
  else members.push({ creature });
}

const isText = (value: unknown): value is string => typeof value === "string";

export function memberName(member: Member): string {
  if (isText(member.name)) return member.name;
  return titleOf([member.id, member.creature, member.class].find(isText) ?? "adventurer");
}

export const summaryOfSide = ({ members }: Side): string =>
  members.map((each) => memberName(each) + ((each.count ?? 1) > 1 ? ` ×${each.count}` : "")).join(", ") ||
  "no one";

export function summaryOf(plan: Plan): string {
  if (!isDay(plan)) return plan.sides.map(summaryOfSide).join(" against ");
  const count = fightsOf(plan).length;
  return `A day of ${count} ${count === 1 ? "fight" : "fights"} for ${summaryOfSide(plan.party)}`;
}
