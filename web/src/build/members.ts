// Changes to who is in the fight.
import { call } from "../engine/api";
import type { Entry, Keys } from "../engine/types";
import { setCount } from "../map/edits";
import { titleOf } from "../shell/words";
import {
  addDefinitions,
  freeName,
  idOfDefinition,
  nameOfDefinition,
  neededBy,
  placeOfCreature,
  renamed,
} from "../store/definitions";
import { keptOn, library } from "../store/library";
import { idOf, isMap } from "../store/tidy";
import type { Creature, Member, Party, Scenario } from "../store/types";

export function sideTitle({ sides }: Scenario, side: number): string {
  const { name } = sides[side];
  if (name) return name === idOf(name) ? titleOf(name) : String(name);
  return side === 0 ? "The party" : side === 1 ? "The foes" : `Side ${side + 1}`;
}

let builtInIds: Set<string> | undefined;

/** Tells whether a built-in creature, or one of the fight's own, has an id. */
export async function takenIn(scenario: Scenario): Promise<(id: string) => boolean> {
  builtInIds ??= new Set(
    (await call<{ list: Entry[] }>("list", { kind: "creatures" })).list.map(({ id }) => id),
  );
  return (id) => builtInIds!.has(id) || placeOfCreature(scenario, id) >= 0;
}

export async function takenAnywhere(scenario: Scenario): Promise<(id: string) => boolean> {
  const isTaken = await takenIn(scenario);
  const kept = new Set(keptOn(library.value.creatures).map(({ value }) => idOfDefinition(value.block)));
  return (id) => isTaken(id) || kept.has(id);
}

export function addCreature(scenario: Scenario, side: number, creature: string): void {
  const { members } = scenario.sides[side];
  const same = members.find((member) => idOf(member.creature) === creature && !member.id && !member.name);
  if (same) setCount(same, (same.count ?? 1) + 1);
  else members.push({ creature });
}

/** The fight gets a copy of its own, so that its file is whole. */
export function addKeptCreature(scenario: Scenario, side: number, kept: Creature): void {
  addDefinitions(scenario, { ...kept, creatures: [kept.block, ...(kept.creatures ?? [])] });
  addCreature(scenario, side, idOfDefinition(kept.block));
}

export function creatureToKeep(
  block: Keys,
  from: Pick<Scenario, "creatures" | "features" | "spells">,
): Creature {
  const others = { ...from, creatures: from.creatures?.filter((each) => each !== block) };
  return { name: nameOfDefinition(block), block, ...neededBy(block, others) };
}

/** Gives a member a stat block of its own, which starts as `block`. */
export function giveOwnBlock(
  scenario: Scenario,
  member: Member,
  block: Keys,
  isTaken: (id: string) => boolean,
): void {
  const own = renamed(block, freeName(nameOfDefinition(block), isTaken));
  (scenario.creatures ??= []).push(own);
  member.creature = idOfDefinition(own);
}

/** Its id follows its name, where that id is free, and its members follow its id. */
export function renameCreature(
  scenario: Scenario,
  place: number,
  name: string,
  isTaken: (id: string) => boolean,
): void {
  const block = scenario.creatures![place];
  const before = idOfDefinition(block);
  block.name = name;
  if (idOf(name) === before || (idOf(name) && !isTaken(idOf(name)))) delete block.id;
  else block.id = before;
  for (const { members } of scenario.sides)
    for (const member of members)
      if (idOf(member.creature) === before) member.creature = idOfDefinition(block);
}

export function partyToKeep(scenario: Scenario, place: number): Party {
  const side = structuredClone(scenario.sides[place]);
  // These speak of one fight's map and foes.
  for (const owner of [side, ...side.members]) {
    delete owner.at;
    if (isMap(owner.tactics)) delete owner.tactics.focus;
  }
  return { name: sideTitle(scenario, place), side, ...neededBy(side, scenario) };
}

export function putParty(scenario: Scenario, side: number, party: Party): void {
  addDefinitions(scenario, party, true);
  scenario.sides[side] = structuredClone(party.side);
}
