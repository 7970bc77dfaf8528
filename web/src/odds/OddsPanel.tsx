import type { ComponentChildren, JSX } from "preact";
import { useProgress } from "../engine/api";
import { Balancer } from "./Balancer";
import { Histogram } from "./Histogram";
import type { Chance, Report } from "./types";
import type { Scenario } from "../store/types";
import { ODDS_CHANNEL, type Odds } from "./useOdds";
import { intervalOf, percent, titleOf } from "../shell/words";

type Props = {
  scenario: Scenario;
  odds: Odds;
  replace: (scenario: Scenario) => void;
  children: ComponentChildren;
};

const FEW_TRIALS = 100;

function Figure({ label, chance }: { label: string; chance: Chance }): JSX.Element {
  return (
    <div class="figure">
      <b>{percent(chance.p)}</b>
      {label}
      <small>{intervalOf(chance)}</small>
    </div>
  );
}

function Risks({ report }: { report: Report }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Who</th>
          <th>Deals</th>
          <th colSpan={2}>Drops</th>
          <th>Dies</th>
        </tr>
      </thead>
      <tbody>
        {report.creatures
          .filter(({ side }) => side === report.sides[0].name)
          .map(({ id, drop, death, damage_dealt }) => (
            <tr key={id}>
              <th>{titleOf(id)}</th>
              <td>{Math.round(damage_dealt)}</td>
              <td>
                <progress class="risk" aria-hidden value={drop.p} />
              </td>
              <td title={intervalOf(drop)}>{percent(drop.p)}</td>
              <td title={intervalOf(death)}>{percent(death.p)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function OddsPanel({ scenario, odds, replace, children }: Props): JSX.Element {
  const { report, running } = odds;
  const share = useProgress(ODDS_CHANNEL, running);
  if (!report)
    return (
      <section class="card odds" id="odds">
        <p class="hint">{running ? "Simulating…" : "Mend the fight to see its odds."}</p>
      </section>
    );
  const [own] = report.sides;
  return (
    <section
      class={`card odds ${odds.of === scenario ? "" : "stale"}`}
      id="odds"
      aria-label="Odds"
      aria-busy={running}
    >
      <h2 class="verdict" aria-live="polite">
        {running && report.trials < FEW_TRIALS ? "A first look…" : report.verdict[0]}
      </h2>
      <div class="figures">
        <Figure label="wins" chance={own.win} />
        <Figure label="someone drops" chance={own.any_down} />
        <Figure label="someone dies" chance={own.any_death} />
        <Figure label="all go down" chance={own.all_down} />
        {report.xp && (
          <div class="figure">
            <b>{titleOf(report.xp.rating)}</b>by the book<small>{report.xp.total} XP</small>
          </div>
        )}
      </div>
      <p class="hint row">
        {report.trials.toLocaleString("en")} simulated fights, with 95% intervals.
        {running && <progress aria-label="Simulating" value={share} />}
      </p>
      <Balancer scenario={scenario} replace={replace} />
      {children}
      {report.unmodelled.length > 0 && (
        <details open class="warning">
          <summary>These odds leave out</summary>
          <ul>
            {report.unmodelled.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
      <Risks report={report} />
      <div class="charts">
        <Histogram
          title="Rounds"
          colour="#2f6690"
          bars={report.rounds.histogram.map(({ rounds, fights }) => [String(rounds), fights / report.trials])}
        />
        <Histogram
          title={`Hit Points lost, of ${own.hp_lost.of}`}
          colour="#b23a2e"
          bars={own.hp_lost.histogram.map(({ from, to, fights }) => [
            from === to ? String(to) : `≤${to}`,
            fights / report.trials,
          ])}
        />
      </div>
      <p>{report.verdict.slice(2).join(" ")}</p>
      <p class="hint">This is simulated play. It has not been checked against real tables.</p>
    </section>
  );
}
