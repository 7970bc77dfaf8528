// Creatures from a file or from pasted text. They go into the library, and never take another's place.
import { call } from "../engine/api";
import type { Keys } from "../engine/types";
import { plainly } from "../shell/plainly";
import { scenario } from "../store/current";
import { freeName, idOfDefinition, nameOfDefinition, renamed, type Definitions } from "../store/definitions";
import { keptOn, library, shelve } from "../store/library";
import { idOf, isMap, tidied } from "../store/tidy";
import type { Creature } from "../store/types";
import { valueOfText } from "./answers";
import { creatureToKeep, takenAnywhere } from "./members";
import type { Imported } from "./types";

/** `gaps` has a line for each feature that is not fully run. */
export type Imports = { found: { creature: Creature; gaps: string[] }[]; notes: string[]; map?: Keys };

const apartFromName = (block: Keys): string => JSON.stringify(renamed(block, ""));

export async function keepCreatures(
  file: Definitions,
  gapsOf: (place: number) => string[] = () => [],
): Promise<Imports> {
  const isTakenBefore = await takenAnywhere(scenario.value);
  const kept = new Map(
    keptOn(library.value.creatures).map(({ value }) => [
      idOfDefinition(value.block),
      apartFromName(value.block),
    ]),
  );
  const given = new Set<string>();
  const notes: string[] = [];
  const found = (file.creatures ?? []).filter(isMap).map((block, place) => {
    // The same one, imported again, keeps the name that it was given the first time.
    const isTaken = (id: string): boolean =>
      given.has(id) || (isTakenBefore(id) && kept.get(id) !== apartFromName(block));
    const printed = nameOfDefinition(block);
    const name = freeName(printed, isTaken);
    given.add(idOf(name));
    if (name !== printed) notes.push(`There is a ${printed} already, so this one is called ${name}.`);
    const keepsItsId = name === printed && !isTakenBefore(idOfDefinition(block));
    const creature = {
      ...creatureToKeep(block, file),
      name,
      block: keepsItsId ? block : renamed(block, name),
    };
    return { creature, gaps: gapsOf(place) };
  });
  const creatures = found.map(({ creature }) => creature);
  if (!(await shelve("creatures", creatures))) notes.push("This browser could not keep them in the library.");
  return { found, notes };
}

export async function importText(name: string, text: string): Promise<Imports> {
  const imported = await call<Imported>("import", { name, text });
  const file = tidied(await valueOfText(imported.file));
  const gapsOf = (place: number): string[] =>
    (imported.creatures[place]?.features ?? [])
      .filter(({ support }) => support === "partial" || support === "none")
      .map((feature) => `Not run in ${feature.name}: ${feature.missing ?? "all of it"}`);
  const { found, notes } = await keepCreatures(file, gapsOf);
  const told = [...imported.skipped.map((line) => `Skipped: ${line}`), ...imported.notes].map(plainly);
  return { found, notes: [...notes, ...told], map: file.map as Keys | undefined };
}
