// What belongs to a plan but is no part of its file or its undo, such as the fight in play.
import { useEffect, useState } from "preact/hooks";
import { planId } from "./current";
import { database, keysOf, tellOtherTabs, whenOtherTabChanges } from "./database";
import { inTurn, write } from "./writes";

export type Slots = {
  /** `save` is the text of a saved fight. Play adds what else it wants to keep. */
  fight: { save: string; [more: string]: unknown };
  /** By the name that a map's `picture` gives it. */
  [name: `picture ${string}`]: Blob;
  /** The whole plan as text, while that text cannot be read. */
  unfinishedText: string;
};

const isPicture = (name: string): name is `picture ${string}` => name.startsWith("picture ");

const listeners = new Set<(plan: string, name: string) => void>();
const announce = (plan: string, name: string): void => listeners.forEach((hear) => hear(plan, name));
whenOtherTabChanges(({ plan, slot }) => plan && slot && announce(plan, slot));

/** What the browser refused to keep is held for as long as the tab is open. */
const unwritten = new Map<string, unknown>();

export function readSlot<Name extends keyof Slots>(
  name: Name,
  plan = planId.value,
): Promise<Slots[Name] | undefined> {
  const read = async (): Promise<unknown> =>
    unwritten.has(plan + name) ? unwritten.get(plan + name) : (await database).get("slots", [plan, name]);
  return inTurn(read).catch(() => undefined) as Promise<Slots[Name] | undefined>;
}

/** `undefined` empties it. */
export async function writeSlot<Name extends keyof Slots>(
  name: Name,
  value: Slots[Name] | undefined,
  plan = planId.value,
): Promise<void> {
  await write(async () => {
    unwritten.set(plan + name, value);
    await (await database).put("slots", value, [plan, name]);
    unwritten.delete(plan + name);
  });
  announce(plan, name);
  tellOtherTabs({ plan, slot: name });
}

/** Gives the open plan another's pictures, for a map that came from there. */
export async function copyPictures(from: string): Promise<void> {
  const to = planId.value;
  const keys = await inTurn(async () => (await database).getAllKeys("slots", keysOf(from))).catch(() => []);
  for (const [, name] of keys) if (isPicture(name)) await writeSlot(name, await readSlot(name, from), to);
}

/** The open plan's slot. It follows every write, from this tab or another. */
export function useSlot<Name extends keyof Slots>(name: Name): { loaded: boolean; value?: Slots[Name] } {
  const plan = planId.value;
  const [read, setRead] = useState<{ plan: string; value?: Slots[Name] }>();
  useEffect(() => {
    const hear = (changedPlan: string, changedName: string): void => {
      if (changedPlan === plan && changedName === name)
        void readSlot(name, plan).then((value) => setRead({ plan, value }));
    };
    hear(plan, name);
    listeners.add(hear);
    return () => void listeners.delete(hear);
  }, [plan, name]);
  return read?.plan === plan ? { loaded: true, value: read.value } : { loaded: false };
}
