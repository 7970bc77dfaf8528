import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Scenario } from "../store/types";
import { keyOf, useStudy } from "./study";
import { nextRun, trials } from "./trials";
import type { Report } from "./types";

/** `report` is always of the scenario as it is now, which is `of`. It is the full run's unless `running`. */
export type Odds = {
  report?: Report;
  of?: Scenario;
  running: boolean;
  channel: string;
  problem: string;
};

const FIRST_LOOK_MS = 80;

export function useOdds(scenario: Scenario): Odds {
  const full = trials.value;
  const key = useMemo(() => full + keyOf(scenario), [scenario, full]);
  const [found, setFound] = useState<{ key: string; report: Report }>();
  const { start, channel, problem } = useStudy(
    key,
    "They come once each side has someone, and what is marked is mended.",
  );
  useLayoutEffect(
    () =>
      start(async (ask) => {
        let run: { trials: number; within_ms?: number } = { trials: full, within_ms: FIRST_LOOK_MS };
        for (;;) {
          const { report } = await ask<{ report: Report }>("sim", { scenario, ...run });
          // A quick look at a slow fight may finish no trial, and then it has no odds to show.
          if (report.trials > 0) setFound({ key, report });
          if (!run.within_ms && (run.trials === full || report.cancelled)) return;
          run = { trials: nextRun(report.trials, full) };
        }
      }),
    [key],
  );
  const current = found?.key === key ? found : undefined;
  return {
    report: current?.report,
    of: current && scenario,
    running: !problem && (!current || channel !== ""),
    channel,
    problem,
  };
}
