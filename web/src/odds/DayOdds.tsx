import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { percent } from "../shell/words";
import type { Day, DayFight } from "../store/types";
import { Balancer } from "./Balancer";
import { ChanceCell, FEW_TRIALS, Figure, LeftOut } from "./parts";
import { Progress } from "./Progress";
import { keyOf, useStudy, type Study } from "./study";
import { nextRun, trials } from "./trials";
import type { DayReport } from "./types";

function useDayOdds(day: Day): Study & { report?: DayReport } {
  const full = trials.value;
  const key = full + keyOf(day);
  const [found, setFound] = useState<{ key: string; report: DayReport }>();
  const study = useStudy(key, "Its odds come once no fight is marked with a mistake.");
  useLayoutEffect(
    () =>
      study.start(async (ask) => {
        for (let played = 0; played < full;) {
          played = nextRun(played, full);
          const { report } = await ask<{ report: DayReport }>("day", { day, trials: played });
          setFound({ key, report });
        }
      }),
    [key],
  );
  return { ...study, report: found?.key === key ? found.report : undefined };
}

function Fights({ report }: { report: DayReport }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>If they reach it</th>
          <th>Wins</th>
          <th>A death</th>
          <th>Hit Points</th>
        </tr>
      </thead>
      <tbody>
        {report.fights.map((fight, place) => (
          <Fragment key={place}>
            <tr>
              <th scope="row">
                {fight.name || `Fight ${place + 1}`}
                <small>
                  reached in {percent(fight.reached.p)}
                  {fight.stalemates.p > 0 && `, a stalemate in ${percent(fight.stalemates.p)}`}
                </small>
              </th>
              {fight.reached.p === 0 ? (
                <td colSpan={3}>never fought</td>
              ) : (
                <>
                  <ChanceCell chance={fight.win} />
                  <ChanceCell chance={fight.any_death} />
                  <td>
                    {Math.round(fight.hp_before)} to {Math.round(fight.hp_after)}
                    <small>{fight.slots_after.toFixed(1)} slots left</small>
                  </td>
                </>
              )}
            </tr>
            {fight.rest && (
              <tr class="rest">
                <td colSpan={4}>a {fight.rest} rest</td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export function DayOdds({ day, replaceDay }: { day: Day; replaceDay: (day: Day) => void }): JSX.Element {
  const { report, running, channel, problem } = useDayOdds(day);
  const foeSides = (day.fights as DayFight[]).flatMap((fight) => fight.foes ?? fight.sides ?? []);
  return (
    <section class="card day-odds" aria-label="Odds of the day" aria-busy={running || !(report || problem)}>
      <h2>The whole day</h2>
      {problem && <p class="hint">{problem}</p>}
      <div hidden={!report && problem !== ""}>
        <div class={`figures ${report && report.trials >= FEW_TRIALS ? "" : "rough"}`}>
          <Figure label="win every fight" chance={report?.completed} />
          <Figure label="someone dies" chance={report?.any_death} />
          <Figure label="all go down" chance={report?.all_down} />
        </div>
        <p class="hint row run">
          {(report?.trials ?? 0).toLocaleString("en")} simulated days
          <Progress label="Simulating days" channel={channel} />
        </p>
        <LeftOut lines={report?.unmodelled ?? []} />
        <Balancer kind="day" plan={day} foeSides={foeSides} replace={replaceDay} />
      </div>
      {report && (
        <>
          <Fights report={report} />
          <p class="hint">
            Chance to die: {report.members.map(({ name, death }) => `${name} ${percent(death.p)}`).join(", ")}
            .
          </p>
        </>
      )}
    </section>
  );
}
