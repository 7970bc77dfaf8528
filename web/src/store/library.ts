// Everything that is kept, for listing: plans, parties and creatures.
import { signal } from "@preact/signals";
import {
  database,
  keysOf,
  newId,
  tellOtherTabs,
  whenOtherTabChanges,
  type PlanRecord,
  type Shelved,
} from "./database";
import type { Creature, Party } from "./types";
import { inTurn, write } from "./writes";

export type Shelf = "plans" | "parties" | "creatures";
type Library = { plans: PlanRecord[]; parties: Shelved<Party>[]; creatures: Shelved<Creature>[] };

const SHELVES: Shelf[] = ["plans", "parties", "creatures"];

/** With what has been deleted. Its `plans` are as of the last `readLibrary`. */
export const library = signal<Library>({ plans: [], parties: [], creatures: [] });

export const keptOn = <Value>(shelf: Shelved<Value>[]): Shelved<Value>[] =>
  shelf.filter((each) => !each.deleted);

export async function readLibrary(): Promise<void> {
  await inTurn(async () => {
    const stored = await database;
    library.value = {
      plans: await stored.getAll("plans"),
      parties: await stored.getAll("parties"),
      creatures: await stored.getAll("creatures"),
    };
  }).catch(() => undefined); // The page says already that this browser keeps nothing.
}

whenOtherTabChanges(({ plan }) => plan || void readLibrary());

async function change(task: (stored: Awaited<typeof database>) => Promise<unknown>): Promise<boolean> {
  const written = await write(async () => task(await database));
  tellOtherTabs({});
  await readLibrary();
  return written;
}

/** An earlier one of the same name goes among the deleted. Resolves to whether they were kept. */
export function shelve(shelf: "parties" | "creatures", values: Party[] | Creature[]): Promise<boolean> {
  // A browser that is short of room then clears other sites first.
  void navigator.storage?.persist();
  return change(async (stored) => {
    const { store, done } = stored.transaction(shelf, "readwrite");
    const kept = keptOn<Party | Creature>(await store.getAll());
    const byName = new Map(kept.map((each) => [each.value.name, each]));
    const records = values.flatMap((value) => {
      const earlier = byName.get(value.name);
      if (JSON.stringify(earlier?.value) === JSON.stringify(value)) return [];
      return [
        { id: newId(), changed: Date.now(), value },
        ...(earlier ? [{ ...earlier, deleted: true }] : []),
      ];
    });
    await Promise.all([...records.map((record) => store.put(record as never)), done]);
  });
}

export function setDeleted(shelf: Shelf, id: string, deleted: boolean): Promise<boolean> {
  return change(async (stored) => {
    const { store, done } = stored.transaction(shelf, "readwrite");
    const record = await store.get(id);
    await Promise.all([record && store.put({ ...record, deleted }), done]);
  });
}

export function eraseDeleted(): Promise<boolean> {
  return change(async (stored) => {
    const transaction = stored.transaction([...SHELVES, "versions", "slots"], "readwrite");
    for (const shelf of SHELVES)
      for (const { id, deleted } of await transaction.objectStore(shelf).getAll()) {
        if (!deleted) continue;
        await transaction.objectStore(shelf).delete(id);
        await transaction.objectStore("versions").delete(keysOf(id));
        await transaction.objectStore("slots").delete(keysOf(id));
      }
    await transaction.done;
  });
}
