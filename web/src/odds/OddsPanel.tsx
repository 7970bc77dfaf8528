import type { ComponentChildren, JSX } from "preact";
import { titleOf } from "../shell/words";
import type { Scenario } from "../store/types";
import { Balancer } from "./Balancer";
import { Charts, OtherPlay, WhoFalls } from "./Details";
import { FEW_TRIALS, Figure, LeftOut } from "./parts";
import { Progress } from "./Progress";
import { chooseTrials, TRIAL_CHOICES, trials } from "./trials";
import type { Report } from "./types";
import type { Odds } from "./useOdds";

type Props = {
  scenario: Scenario;
  odds: Odds;
  replace: (scenario: Scenario) => void;
  /** What the odds are of, where that is not plain. */
  caption?: string;
  children: ComponentChildren;
};

/** The engine plays other tactics only in a run of this many. */
const FEWEST_FOR_OTHER_PLAY = 2000;
/** The verdict's advice on this names a key of a file, so the page gives a button in its place. */
const ABOUT_GEAR = /"gear: typical"/;

function headline({ report, running }: Odds): string {
  if (!report) return running ? "Simulating…" : "No odds yet";
  return running && report.trials < FEW_TRIALS ? "A first look…" : report.verdict[0];
}

function Figures({ report }: { report?: Report }): JSX.Element {
  const own = report?.sides[0];
  return (
    <div class={`figures ${report && report.trials >= FEW_TRIALS ? "" : "rough"}`}>
      <Figure label="wins" chance={own?.win} />
      <Figure label="someone drops" chance={own?.any_down} />
      <Figure label="someone dies" chance={own?.any_death} />
      <Figure label="all go down" chance={own?.all_down} />
      {report?.xp && (
        <div class="figure book">
          <b>{titleOf(report.xp.rating)}</b>by the book
          <small>{report.xp.total.toLocaleString("en")} XP</small>
        </div>
      )}
    </div>
  );
}

function Run({ odds }: { odds: Odds }): JSX.Element {
  const played = odds.report?.trials ?? 0;
  return (
    <p class="hint row run">
      {played < trials.value && `${played.toLocaleString("en")} of`}
      <select
        aria-label="Fights to simulate"
        value={trials.value}
        onChange={(event) => chooseTrials(Number(event.currentTarget.value))}
      >
        {TRIAL_CHOICES.map((count) => (
          <option key={count} value={count}>
            {count.toLocaleString("en")}
          </option>
        ))}
      </select>
      fights{!odds.running && ", with 95% intervals"}
      <Progress label="Simulating" channel={odds.channel} />
    </p>
  );
}

function Gear({ scenario, replace }: Pick<Props, "scenario" | "replace">): JSX.Element {
  const [own, ...foes] = scenario.sides;
  return (
    <p>
      They have no magic items.{" "}
      {own.gear !== "typical" && (
        <button onClick={() => replace({ ...scenario, sides: [{ ...own, gear: "typical" }, ...foes] })}>
          Give them the usual ones
        </button>
      )}
    </p>
  );
}

export function OddsPanel({ scenario, odds, replace, caption, children }: Props): JSX.Element {
  const { report, running, problem } = odds;
  const isBlocked = !report && !running;
  return (
    <section class="card odds" id="odds" aria-label="Odds" aria-busy={running}>
      {caption && <p class="hint">{caption}</p>}
      <h2 class="verdict" aria-live="polite">
        {headline(odds)}
      </h2>
      {problem && <p class="hint">{problem}</p>}
      <div hidden={isBlocked}>
        <Figures report={report} />
        <Run odds={odds} />
        <LeftOut lines={report?.unmodelled ?? []} />
        <Balancer kind="scenario" plan={scenario} foeSides={scenario.sides.slice(1)} replace={replace} />
        {children}
      </div>
      {report && (
        <>
          <OtherPlay report={report} />
          {trials.value < FEWEST_FOR_OTHER_PLAY && (
            <p class="hint">Simulate more fights to see the odds with casual play too.</p>
          )}
          <WhoFalls report={report} />
          <Charts report={report} />
          <p>{report.verdict.filter((line, place) => place > 0 && !ABOUT_GEAR.test(line)).join(" ")}</p>
          {report.lacks_magic_items && <Gear scenario={scenario} replace={replace} />}
          <p class="hint">This is simulated play. It has not been checked against real tables.</p>
        </>
      )}
    </section>
  );
}
