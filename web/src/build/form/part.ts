// One map within the scenario, such as a member, as a form reads and changes it.
import type { Keys } from "../../engine/types";
import { edit, scenario } from "../../store/current";
import { inspection } from "../../store/inspection";
import { startsWith, valueAt } from "../../store/paths";
import { setOrDrop } from "../../store/scenario";
import { isMap } from "../../store/tidy";
import type { Mistake, Path } from "../../store/types";

export type Part = {
  path: Path;
  keys: Keys;
  change: (change: (keys: Keys) => void, group?: unknown) => void;
};

export const partAt = (path: Path): Part => ({
  path,
  keys: (valueAt(scenario.value, path) ?? {}) as Keys,
  change: (change, group) => edit((next) => change(valueAt(next, path) as Keys), group),
});

/** The map under a key, which is there only while it holds something. `speed: 30` has `short` "walk". */
export function inside(outer: Part, key: string, short?: string): Part {
  const asMap = (value: unknown): Keys => {
    if (isMap(value)) return value;
    return short && value !== undefined ? { [short]: value } : {};
  };
  const change: Part["change"] = (changeInner, group) =>
    outer.change((keys) => {
      const inner = asMap(keys[key]);
      changeInner(inner);
      setOrDrop(keys, key, Object.keys(inner).length ? inner : undefined);
    }, group);
  return { path: [...outer.path, key], keys: asMap(outer.keys[key]), change };
}

export const setKey = (part: Part, key: string, value: unknown): void =>
  part.change((keys) => setOrDrop(keys, key, value));

export const mistakesUnder = (path: Path): Mistake[] =>
  inspection.value.mistakes.filter((mistake) => startsWith(mistake.path, path));

export const keyOf = (mistake: Mistake, part: Part): string => String(mistake.path[part.path.length] ?? "");
