// Reading and changing a scenario. It is the same JSON that a scenario's file holds.
import type { Keys } from "../engine/types";
import { titleOf } from "../shell/words";
import { fightsOf, isDay } from "./day";
import { placeOfCreature, type Definitions } from "./definitions";
import { isMap } from "./tidy";
import type { Member, Plan, Scenario, Side } from "./types";

export type Edit = (change: (scenario: Scenario) => void, group?: unknown) => void;

export const sideName = (scenario: Scenario, side: number): string =>
  scenario.sides[side].name ?? `side-${side + 1}`;

export function setOrDrop(keys: Keys, key: string, value: unknown): void {
  if (value === undefined || value === "") delete keys[key];
  else keys[key] = value;
}

const isText = (value: unknown): value is string => typeof value === "string";

function className(chosen: unknown): string {
  if (!isMap(chosen)) return titleOf(String(chosen ?? "no one"));
  return "custom" in chosen ? String(chosen.custom) : Object.keys(chosen).map(titleOf).join(" / ");
}

export function memberName(member: Member, own: Definitions = {}): string {
  if (isText(member.name) && member.name) return member.name;
  if (isText(member.id)) return titleOf(member.id);
  if (!member.creature) return className(member.class);
  const definition = own.creatures?.[placeOfCreature(own, member.creature)];
  return isText(definition?.name) ? definition.name : titleOf(String(member.creature));
}

export const summaryOfSide = ({ members }: Side, own: Definitions): string =>
  members
    .map((each) => memberName(each, own) + ((each.count ?? 1) > 1 ? ` ×${each.count}` : ""))
    .join(", ") || "no one";

export function summaryOf(plan: Plan): string {
  if (!isDay(plan)) return plan.sides.map((side) => summaryOfSide(side, plan)).join(" against ");
  const count = fightsOf(plan).length;
  return `A day of ${count} ${count === 1 ? "fight" : "fights"} for ${summaryOfSide(plan.party, plan)}`;
}
