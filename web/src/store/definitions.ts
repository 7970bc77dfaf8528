// A scenario's own creatures, spells and features, and how they travel with those who use them.
import type { Keys } from "../engine/types";
import { idOf, isMap } from "./tidy";
import type { Scenario } from "./types";

const KINDS = ["creatures", "features", "spells"] as const;
export type Definitions = Pick<Scenario, (typeof KINDS)[number]>;

export const idOfDefinition = (definition: Keys): string => idOf(definition.id ?? definition.name);
export const nameOfDefinition = (definition: Keys): string => String(definition.name ?? definition.id ?? "");

/** The later of two with one id is the one that counts. -1 if the scenario has none of its own. */
export const placeOfCreature = ({ creatures = [] }: Definitions, name: unknown): number =>
  creatures.findLastIndex((each) => isMap(each) && idOfDefinition(each) === idOf(name));

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

/** Those that `user` names, and those that they name in turn. */
export function neededBy(user: unknown, all: Definitions): Definitions {
  const named = new Set<string>();
  const isNamed = (definition: Keys): boolean => named.has(idOfDefinition(definition));
  const every = KINDS.flatMap((kind) => all[kind] ?? []).filter(isMap);
  for (let before = -1; named.size > before;) {
    before = named.size;
    for (const text of textsIn([user, every.filter(isNamed)])) named.add(idOf(text));
  }
  const needed: Definitions = {};
  for (const kind of KINDS) {
    const kept = all[kind]?.filter(isMap).filter(isNamed);
    if (kept?.length) needed[kind] = kept;
  }
  return needed;
}

/** One that the scenario has already stays as it is, unless `replacing`. */
export function addDefinitions(scenario: Definitions, more: Definitions, replacing = false): void {
  for (const kind of KINDS)
    for (const definition of structuredClone(more[kind]) ?? []) {
      const list = (scenario[kind] ??= []);
      const place = list.findLastIndex((each) => idOfDefinition(each) === idOfDefinition(definition));
      if (place < 0) list.push(definition);
      else if (replacing) list[place] = definition;
    }
}

/** "Wolf", or if that is taken "Custom Wolf", "Custom Wolf B" and so on. Numbers are for counting them. */
export function freeName(name: string, isTaken: (id: string) => boolean): string {
  if (!isTaken(idOf(name))) return name;
  let free = `Custom ${name}`;
  for (let letter = 11; isTaken(idOf(free)); letter++)
    free = `Custom ${name} ${letter.toString(36).toUpperCase()}`;
  return free;
}

export function renamed(block: Keys, name: string): Keys {
  const copy: Keys = Object.assign({ name }, block, { name });
  delete copy.id;
  delete copy.formerly;
  return copy;
}
