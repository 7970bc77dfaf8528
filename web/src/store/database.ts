// What the browser keeps, in IndexedDB. Every tab of this address shares it.
import { openDB, type DBSchema } from "idb";
import type { Creature, Party, Plan } from "./types";

/** A plan's versions are numbered from `first` to `last`, and undo moves `at` among them. */
export type PlanRecord = {
  id: string;
  name: string;
  summary: string;
  changed: number;
  /** It is new with each write, so that a tab can tell that another has written since it read. */
  stamp: string;
  first: number;
  at: number;
  last: number;
  deleted?: boolean;
};
export type Shelved<Value> = { id: string; changed: number; value: Value; deleted?: boolean };

interface Schema extends DBSchema {
  plans: { key: string; value: PlanRecord };
  versions: { key: [plan: string, number: number]; value: Plan };
  slots: { key: [plan: string, name: string]; value: unknown };
  parties: { key: string; value: Shelved<Party> };
  creatures: { key: string; value: Shelved<Creature> };
  /** The texts from release 0.1.0's storage that are in the library already. */
  migrated: { key: number; value: string };
}

export const database = (async () =>
  openDB<Schema>("fray", 1, {
    upgrade(created) {
      created.createObjectStore("plans", { keyPath: "id" });
      created.createObjectStore("versions");
      created.createObjectStore("slots");
      created.createObjectStore("parties", { keyPath: "id" });
      created.createObjectStore("creatures", { keyPath: "id" });
      created.createObjectStore("migrated", { autoIncrement: true });
    },
  }))();

/** Every key that starts with this plan. An array sorts after all numbers and texts. */
export const keysOf = (plan: string): IDBKeyRange => IDBKeyRange.bound([plan], [plan, []]);

// crypto.randomUUID is missing from pages that are served without TLS.
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export type Change = { plan?: string; slot?: string };
const channel = new BroadcastChannel("fray");

export const tellOtherTabs = (change: Change): void => channel.postMessage(change);
export const whenOtherTabChanges = (hear: (change: Change) => void): void =>
  channel.addEventListener("message", (event) => hear(event.data));
