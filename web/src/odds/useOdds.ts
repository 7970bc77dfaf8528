import { useEffect, useState } from "preact/hooks";
import { call, channelFor, problemOf } from "../engine/api";
import type { Layout } from "../map/types";
import type { Report } from "./types";
import type { Scenario } from "../store/types";

export type Odds = { layout?: Layout; report?: Report; of?: Scenario; running: boolean; problem: string };
export const ODDS_CHANNEL = channelFor("odds");

const FIRST_LOOK_MS = 120;
const SECOND_LOOK_MS = 800;
const TRIALS = 4000;

/** Quick looks, and then a full run. Newer work on the channel cancels them. */
export function useOdds(scenario: Scenario): Odds {
  const [odds, setOdds] = useState<Odds>({ running: true, problem: "" });
  useEffect(() => {
    let current = true;
    const update = (change: Partial<Odds>): void => {
      if (current) setOdds((old) => ({ ...old, ...change }));
    };
    const request = { scenario, channel: ODDS_CHANNEL, trials: TRIALS };
    const work = async (): Promise<void> => {
      update({ running: true });
      const [layout, first] = await Promise.all([
        call<Layout>("layout", { scenario }).then((layout) => (update({ layout, problem: "" }), layout)),
        call<{ report: Report }>("sim", { ...request, within_ms: FIRST_LOOK_MS }),
      ]);
      // A quick look at a slow fight may finish no trial, and then it has no odds to show.
      const show = ({ report }: { report: Report }): void =>
        update(report.trials > 0 ? { layout, report, of: scenario } : {});
      show(first);
      if (current && first.report.trials < TRIALS / 10)
        show(await call("sim", { ...request, within_ms: SECOND_LOOK_MS }));
      if (current) show(await call("sim", request));
      update({ running: false });
    };
    work().catch((error) => update({ problem: problemOf(error), running: false }));
    return () => {
      current = false;
    };
  }, [scenario]);
  return odds;
}
