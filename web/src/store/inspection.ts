// What the engine makes of the fight on show.
import { effect, signal } from "@preact/signals";
import { call, problemOf } from "../engine/api";
import type { Layout } from "../map/types";
import { scenario } from "./current";
import type { Mistake, Scenario } from "./types";

/** While there are mistakes, `layout` is the last that could be made. `failure` is set if it did not answer. */
type Inspection = { of?: Scenario; mistakes: Mistake[]; layout?: Layout; failure?: string };

export const inspection = signal<Inspection>({ mistakes: [] });

export const mistakesIn = async (file: unknown): Promise<Mistake[]> =>
  (await call<{ mistakes: Mistake[] }>("check", { file })).mistakes;

async function inspect(of: Scenario): Promise<void> {
  const found = await call<Layout>("layout", { scenario: of })
    .then((layout) => ({ layout }))
    .catch(async () => ({ mistakes: await mistakesIn(of) }))
    .catch((error) => ({ failure: problemOf(error) }));
  if (scenario.peek() === of)
    inspection.value = { of, mistakes: [], layout: inspection.peek().layout, ...found };
}

export const keepInspecting = (): void => void effect(() => void inspect(scenario.value));
