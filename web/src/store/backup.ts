// The whole library as one file, to take to another browser or address.
import type { Keys } from "../engine/types";
import { database, keysOf } from "./database";
import { newHistory, readPlan, writeHistory } from "./history";
import { keptOn, library, readLibrary, shelve } from "./library";
import { isMap, listOf, tidied } from "./tidy";
import type { Creature, Party, Plan } from "./types";
import { write } from "./writes";

const FORMAT = "fray-library";

type Packed = { value: unknown } | { type: string; base64: string };
type PlanWithSlots = { plan: Plan; slots: Record<string, Packed> };
type Backup = {
  format: string;
  version: number;
  plans: PlanWithSlots[];
  parties: Party[];
  creatures: Creature[];
};

async function packed(value: unknown): Promise<Packed> {
  if (!(value instanceof Blob)) return { value };
  const bytes = new Uint8Array(await value.arrayBuffer());
  return { type: value.type, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function unpacked(slot: Packed): unknown {
  if (!("base64" in slot)) return slot.value;
  return new Blob([Uint8Array.from(atob(slot.base64), (letter) => letter.charCodeAt(0))], {
    type: slot.type,
  });
}

async function keptPlans(): Promise<PlanWithSlots[]> {
  await readLibrary();
  const stored = await database;
  const plans = [];
  for (const { id, deleted } of library.value.plans) {
    const plan = deleted ? undefined : await readPlan(id);
    if (!plan) continue;
    const slots: PlanWithSlots["slots"] = {};
    for (const key of await stored.getAllKeys("slots", keysOf(id)))
      slots[key[1]] = await packed(await stored.get("slots", key));
    plans.push({ plan, slots });
  }
  return plans;
}

export async function backupText(): Promise<string> {
  const plans = await keptPlans();
  const parties = keptOn(library.value.parties).map(({ value }) => value);
  const creatures = keptOn(library.value.creatures).map(({ value }) => value);
  return JSON.stringify({ format: FORMAT, version: 1, plans, parties, creatures } satisfies Backup);
}

export const isBackup = (value: Keys): value is Backup => value.format === FORMAT;

/** Adds what the library lacks. */
export async function restoreBackup(backup: Backup): Promise<void> {
  if (backup.version !== 1) throw new Error("This backup is from a newer fray. Open it there.");
  const isWhole =
    listOf<Keys>(backup.parties).every((each) => isMap(each?.side) && Array.isArray(each.side.members)) &&
    listOf<Keys>(backup.creatures).every((each) => isMap(each?.block) && typeof each.name === "string") &&
    listOf<Keys>(backup.plans).every((each) => isMap(each?.plan));
  if (!isWhole) throw new Error("This backup is damaged, so nothing of it was added.");

  const have = new Set((await keptPlans()).map((each) => JSON.stringify(each)));
  const lacking = listOf<PlanWithSlots>(backup.plans).filter((each) => !have.has(JSON.stringify(each)));
  const written = await write(async () => {
    for (const { plan, slots = {} } of lacking) {
      const history = newHistory(tidied(plan));
      await writeHistory(history);
      for (const [name, slot] of Object.entries(slots))
        await (await database).put("slots", unpacked(slot), [history.id, name]);
    }
  });
  const isKept =
    written &&
    (await shelve("parties", listOf<Party>(backup.parties))) &&
    (await shelve("creatures", listOf<Creature>(backup.creatures)));
  if (!isKept) throw new Error("This browser could not keep the whole backup. Hold on to the file.");
}
