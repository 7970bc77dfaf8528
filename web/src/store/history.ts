// A plan with its earlier and later versions, and how that is read from and written to storage.
import { database, keysOf, newId, tellOtherTabs, type PlanRecord } from "./database";
import { summaryOf } from "./scenario";
import type { Plan } from "./types";

export type History = { id: string; first: number; at: number; versions: Plan[] };

const MOST_VERSIONS = 200;

export const newHistory = (plan: Plan): History => ({ id: newId(), first: 0, at: 0, versions: [plan] });
export const planOf = ({ versions, first, at }: History): Plan => versions[at - first];
export const lastOf = ({ versions, first }: History): number => first + versions.length - 1;

/** The plan follows the current version, or with `amend` takes its place. What was undone is dropped. */
export function withVersion(history: History, plan: Plan, amend: boolean): History {
  const at = amend ? history.at : history.at + 1;
  const versions = [...history.versions.slice(0, at - history.first), plan].slice(-MOST_VERSIONS);
  return { id: history.id, first: at + 1 - versions.length, at, versions };
}

/** What this tab last read or wrote of each plan. */
const known = new Map<string, { stamp: string; history: History }>();

/** `accept` is asked once it has been read. Only an accepted history may be written over. */
export async function readHistory(id: string, accept: (history: History) => boolean): Promise<boolean> {
  const transaction = (await database).transaction(["plans", "versions"]);
  const [record, versions] = await Promise.all([
    transaction.objectStore("plans").get(id),
    transaction.objectStore("versions").getAll(keysOf(id)),
  ]);
  if (!record) return false;
  const history = { id, first: record.first, at: record.at, versions };
  if (!accept(history)) return false;
  known.set(id, { stamp: record.stamp, history });
  return true;
}

export async function readPlan(id: string): Promise<Plan | undefined> {
  const transaction = (await database).transaction(["plans", "versions"]);
  const record = await transaction.objectStore("plans").get(id);
  return record && transaction.objectStore("versions").get([id, record.at]);
}

function recordOf(history: History): PlanRecord {
  const { id, first, at } = history;
  const plan = planOf(history);
  const described = { name: String(plan.name ?? ""), summary: summaryOf(plan) };
  return { id, ...described, changed: Date.now(), stamp: newId(), first, at, last: lastOf(history) };
}

/** Writes nothing, and resolves to false, if another tab has written the plan since this one saw it. */
export async function writeHistory(history: History): Promise<boolean> {
  const { id, first } = history;
  const record = recordOf(history);
  const transaction = (await database).transaction(["plans", "versions"], "readwrite");
  const stored = await transaction.objectStore("plans").get(id);
  const before = stored && known.get(id);
  if (stored && stored.stamp !== before?.stamp) return false;
  const versions = transaction.objectStore("versions");
  const isStored = (plan: Plan, index: number): boolean =>
    before?.history.versions[first + index - before.history.first] === plan;
  await Promise.all([
    transaction.objectStore("plans").put(record),
    versions.delete(IDBKeyRange.bound([id], [id, first], false, true)),
    versions.delete(IDBKeyRange.bound([id, record.last], [id, []], true)),
    ...history.versions.map(
      (plan, index) => isStored(plan, index) || versions.put(plan, [id, first + index]),
    ),
    transaction.done,
  ]);
  known.set(id, { stamp: record.stamp, history });
  tellOtherTabs({ plan: id });
  return true;
}
