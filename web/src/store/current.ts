// The plan that this tab has open. Each edit is kept at once, and can be undone.
// Reading a signal's `.value` in a component draws the component again when it changes.
import { batch, computed, signal } from "@preact/signals";
import { tell } from "../shell/messages";
import { database, keysOf, newId, whenOtherTabChanges } from "./database";
import { fightsOf, isDay, scenarioOfFight, withFight } from "./day";
import { example } from "./example";
import { lastOf, newHistory, planOf, readHistory, withVersion, writeHistory, type History } from "./history";
import { migrate } from "./migrate";
import { notePort } from "./ports";
import { tidied } from "./tidy";
import type { Plan, Scenario } from "./types";
import { inTurn, write, writeFailed } from "./writes";

const OPEN_KEY = "fray-open";

const history = signal(newHistory(example));
/** The history that storage is known to hold. */
let kept: History | undefined;
let lastGroup: unknown;
let copiesMade = 0;

export const planId = computed(() => history.value.id);
export const plan = computed(() => planOf(history.value));
export const canUndo = computed(() => history.value.at > history.value.first);
export const canRedo = computed(() => history.value.at < lastOf(history.value));

/** Of a day, the place in its `fights` of the one that is shown. */
export const chosenFight = signal(0);
export const shownFight = computed(() => {
  const places = isDay(plan.value) ? fightsOf(plan.value) : [];
  return places.includes(chosenFight.value) ? chosenFight.value : (places[0] ?? 0);
});

/** The fight on show. Its sides are always maps with `members`. Never change it but through `edit`. */
export const scenario = computed(() =>
  isDay(plan.value) ? scenarioOfFight(plan.value, shownFight.value) : plan.value,
);

function show(next: History): void {
  lastGroup = undefined;
  batch(() => {
    if (next.id !== history.value.id) chosenFight.value = 0;
    history.value = next;
  });
  sessionStorage.setItem(OPEN_KEY, next.id);
}

/** Both tabs edited the same version, so this one's work goes on as a plan of its own. */
async function keepAsCopy(mine: History): Promise<History> {
  const name = `${planOf(mine).name ?? "Untitled"} (copy)`;
  const copy = { ...withVersion(mine, { ...planOf(mine), name }, true), id: newId() };
  const stored = await database;
  for (const key of await stored.getAllKeys("slots", keysOf(mine.id)))
    await stored.put("slots", await stored.get("slots", key), [copy.id, key[1]]);
  await writeHistory(copy);
  // Edits that came meanwhile are still to be written, and now go to the copy.
  if (history.value.id === mine.id) show(history.value === mine ? copy : { ...history.value, id: copy.id });
  tell(`Another tab changed this too. Both are in the library, and yours is “${name}”.`);
  return copy;
}

function keep(): void {
  const asked = history.value;
  const copies = copiesMade;
  void write(async () => {
    const isStillOpen = history.value.id === asked.id || copies !== copiesMade;
    const mine = isStillOpen ? history.value : asked;
    if (mine === kept) return;
    if (await writeHistory(mine)) return void (kept = mine);
    kept = await keepAsCopy(mine);
    copiesMade++;
  });
}

/** Edits that follow each other with the same `group` are undone as one. */
export function replacePlan(next: Plan, group?: unknown): void {
  if (JSON.stringify(next) === JSON.stringify(plan.value)) return;
  history.value = withVersion(history.value, next, group !== undefined && group === lastGroup);
  lastGroup = group;
  notePort();
  keep();
}

/** Puts another version of the fight in place, such as a balanced one. */
export function replace(next: Scenario, group?: unknown): void {
  const whole = tidied(next) as Scenario;
  replacePlan(isDay(plan.value) ? withFight(plan.value, shownFight.value, whole) : whole, group);
}

function fieldBeingTypedIn(): Element | undefined {
  const focused = document.activeElement;
  return focused?.matches("textarea, input[type=text], input[type=number]") ? focused : undefined;
}

/** `change` gets a copy to alter. What is typed in one field is one group, unless another is named. */
export function edit(change: (scenario: Scenario) => void, group: unknown = fieldBeingTypedIn()): void {
  const next = structuredClone(scenario.value);
  change(next);
  replace(next, group);
}

export function editPlan(change: (plan: Plan) => void): void {
  const next = structuredClone(plan.value);
  change(next);
  replacePlan(next, fieldBeingTypedIn());
}

function step(by: number): void {
  show({ ...history.value, at: history.value.at + by });
  keep();
}
export const undo = (): void => void (canUndo.value && step(-1));
export const redo = (): void => void (canRedo.value && step(1));

/** Opens it as a new entry of the library. What was open stays there too. */
export function openNew(value: unknown): void {
  show(newHistory(tidied(value)));
  keep();
}

function showKept(read: History): boolean {
  kept = read;
  show(read);
  return true;
}

export const openKept = (id: string): Promise<boolean> => inTurn(() => readHistory(id, showKept));

whenOtherTabChanges((change) => {
  // With edits of its own still to write, this tab finds the other's when it writes them.
  const isFollowed = (): boolean => history.value === kept && kept.id === change.plan;
  if (change.plan && !change.slot)
    void inTurn(
      async () => isFollowed() && readHistory(planId.value, (read) => isFollowed() && showKept(read)),
    );
});

/** Opens what this tab had open, or else what was changed last. Resolves to whether there was any work. */
export async function restore(): Promise<boolean> {
  try {
    const migrated = await migrate();
    const plans = (await (await database).getAll("plans")).filter(({ deleted }) => !deleted);
    const wanted = migrated ?? sessionStorage.getItem(OPEN_KEY);
    const record = plans.find(({ id }) => id === wanted) ?? plans.sort((a, b) => b.changed - a.changed)[0];
    if (record) return await openKept(record.id);
    openNew(example);
  } catch {
    writeFailed.value = true;
  }
  return false;
}
