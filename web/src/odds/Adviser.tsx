import type { JSX } from "preact";
import { Progress } from "./Progress";
import { useStudy } from "./study";
import { trials } from "./trials";
import type { Advice, Chance, MeasuredEdit } from "./types";
import type { Scenario } from "../store/types";
import { intervalOf } from "../shell/words";

export type Advised = { advice: Advice; of: Scenario };
type Props = {
  scenario: Scenario;
  advice?: Advice;
  keepAdvice: (advised: Advised) => void;
  replace: (scenario: Scenario) => void;
  watchDefeat: () => void;
};

const MOST_TRIALS = 1000;
const MOST_SHOWN_EACH_WAY = 3;

const points = (share: number): string => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;

function Change({ change }: { change: Chance }): JSX.Element {
  return (
    <td>
      {points(change.p)}
      <small>
        {points(change.low)} to {points(change.high)}
      </small>
    </td>
  );
}

type EditsProps = { title: string; edits: MeasuredEdit[]; apply: (edit: MeasuredEdit) => void };

function Edits({ title, edits, apply }: EditsProps): JSX.Element | null {
  if (edits.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Wins</th>
          <th colSpan={2}>A death</th>
        </tr>
      </thead>
      <tbody>
        {edits.slice(0, MOST_SHOWN_EACH_WAY).map((edit) => (
          <tr key={edit.text}>
            <th scope="row">{edit.text}</th>
            <Change change={edit.change.win} />
            <Change change={edit.change.any_death} />
            <td>
              <button aria-label={`Apply: ${edit.text}`} onClick={() => apply(edit)}>
                Apply
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Moment({ moment, watch }: { moment: Advice["moment"]; watch: () => void }): JSX.Element {
  if (!moment.found) return <p>{moment.text}</p>;
  return (
    <p>
      {moment.text}{" "}
      <small>
        That is {intervalOf(moment.in_defeats)} of {moment.defeats} defeats, and {intervalOf(moment.in_wins)}{" "}
        of {moment.wins} wins.
      </small>{" "}
      <button onClick={watch}>Watch such a defeat</button>
    </p>
  );
}

export function Adviser({ scenario, advice, keepAdvice, replace, watchDefeat }: Props): JSX.Element {
  const study = useStudy(JSON.stringify(scenario));
  const advise = (): void =>
    study.start(async (ask) => {
      const body = { scenario, trials: Math.min(MOST_TRIALS, trials.value) };
      keepAdvice({ advice: await ask<Advice>("advise", body), of: scenario });
    });
  const apply = (edit: MeasuredEdit): void => replace({ ...scenario, ...edit.patch });
  return (
    <div class="advice">
      {!advice && (
        <div class="row">
          <button onClick={study.running ? study.stop : advise}>
            {study.running ? "Stop" : "What should I change?"}
          </button>
          <Progress label="Trying edits" channel={study.channel} />
        </div>
      )}
      {study.problem && <p class="problem">{study.problem}</p>}
      {advice && (
        <>
          <p>{advice.summary}</p>
          <Edits
            title="Safer"
            edits={advice.edits.filter(({ effect }) => effect === "safer")}
            apply={apply}
          />
          <Edits
            title="Riskier"
            edits={advice.edits.filter(({ effect }) => effect === "riskier")}
            apply={apply}
          />
          <p class="hint">
            Each edit played the same {advice.trials.toLocaleString("en")} fights. Changes are in points, with
            95% intervals.
          </p>
          <Moment moment={advice.moment} watch={watchDefeat} />
          {advice.untried.length > 0 && (
            <details>
              <summary>Not tried</summary>
              <ul>
                {advice.untried.map(({ text, reason }) => (
                  <li key={text}>
                    {text}: {reason}
                  </li>
                ))}
              </ul>
            </details>
          )}
        </>
      )}
    </div>
  );
}
