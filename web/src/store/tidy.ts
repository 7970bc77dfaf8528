// A file may say the same thing in several ways. The editors know one, and whatever else is there is left as it is.
import type { Keys } from "../engine/types";
import type { Day, DayFight, Member, Plan, Scenario, Side } from "./types";

export const isMap = (value: unknown): value is Keys =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const listOf = <Item = unknown>(value: unknown): Item[] =>
  (value === undefined || value === null ? [] : Array.isArray(value) ? value : [value]) as Item[];

/** As the engine makes one: "Hunter's Mark" is hunters-mark. */
export const idOf = (name: unknown): string =>
  String(name ?? "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")
    .replace(/^-|-$/g, "");

const TEXT_KEYS = ["name", "id", "creature"];
const DEFINITIONS = ["creatures", "features", "spells"];

export function withPlainKeys(map: Keys): Keys {
  const plain: Keys = {};
  for (const [key, value] of Object.entries(map)) {
    const spelt = idOf(key).replace(/-/g, "_");
    const isText = TEXT_KEYS.includes(spelt) && (typeof value === "number" || typeof value === "boolean");
    if (value !== null && value !== undefined)
      plain[!spelt || spelt in plain ? key : spelt] = isText ? String(value) : value;
  }
  return plain;
}

function tidiedMember(value: unknown): Member {
  const member = withPlainKeys(isMap(value) ? value : { creature: value });
  for (const key of ["count", "level"])
    if (typeof member[key] === "string" && Number.isInteger(Number(member[key])))
      member[key] = Number(member[key]);
  return member;
}

function tidiedSide(value: unknown): Side {
  const side = withPlainKeys(isMap(value) ? value : { members: value });
  if (!side.members && (side.creature || side.class)) return { members: [tidiedMember(side)] };
  return { ...side, members: listOf(side.members).map(tidiedMember) };
}

/** The keys that a scenario, a day and a day's fight share. */
function tidiedSetting(value: Keys): Keys {
  const keys = withPlainKeys(value);
  if (isMap(keys.map)) keys.map = withPlainKeys(keys.map);
  if (keys.sides) keys.sides = listOf(keys.sides).map(tidiedSide);
  const included = listOf(keys.include).filter(isMap).map(withPlainKeys);
  for (const kind of DEFINITIONS) {
    const definitions = [...included, keys].flatMap((file) => listOf(file[kind]));
    if (definitions.length)
      keys[kind] = definitions.map((each) => (isMap(each) ? withPlainKeys(each) : each));
  }
  const map = keys.map ?? included.findLast((file) => file.map)?.map;
  if (map) keys.map = map;
  keys.include = listOf(keys.include).filter((each) => !isMap(each));
  if (!listOf(keys.include).length) delete keys.include;
  return keys;
}

function tidiedFight(value: unknown): DayFight {
  const fight = tidiedSetting(isMap(value) ? value : { foes: value });
  if (!fight.rest && (fight.foes || !fight.sides)) fight.foes = tidiedSide(fight.foes);
  return fight;
}

/** Keys are spelt as in the docs, sides are maps, and included content is the plan's own. */
export function tidied(value: unknown): Plan {
  const keys = tidiedSetting(isMap(value) ? value : {});
  if (!keys.sides && (keys.fights || keys.party)) {
    const fights = listOf(keys.fights).map(tidiedFight);
    if (fights.every((fight) => fight.rest)) fights.unshift(tidiedFight({}));
    return { ...keys, party: tidiedSide(keys.party), fights } as Day;
  }
  const sides = listOf<Side>(keys.sides);
  while (sides.length < 2) sides.push({ members: [] });
  return { ...keys, sides } as Scenario;
}
