import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, problemOf } from "../engine/api";
import { Board, tokensOf } from "../map/Board";
import { Standing, Story } from "./Story";
import type { Report } from "../odds/types";
import type { Film } from "./types";
import type { Odds } from "../odds/useOdds";

const DEFEAT = "Telling defeat";
const FRAME_MS = 600;

function trialsToWatch(report: Report, defeat?: number): Record<string, number> {
  const trials = { Typical: report.typical_trial, Best: report.best_trial, Worst: report.worst_trial };
  return defeat === undefined ? trials : { ...trials, [DEFEAT]: defeat };
}

/** `defeat` is the trial that advice points to, if there is one. It is then shown first. */
export function Watch({ odds, defeat }: { odds: Odds; defeat?: number }): JSX.Element {
  const [chosen, setChosen] = useState(DEFEAT);
  const kind = chosen === DEFEAT && defeat === undefined ? "Typical" : chosen;
  const [shown, setShown] = useState<{ film: Film; report: Report; trial: number }>();
  const [frame, setFrame] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [problem, setProblem] = useState("");
  const last = (shown?.film.frames.length ?? 1) - 1;

  // A fuller report must not swap the fight while it is being watched.
  useEffect(() => {
    const { report, of: scenario } = odds;
    if (!report) return;
    let current = true;
    const trial = trialsToWatch(report, defeat)[kind];
    call<Film>("watch", { scenario, seed: report.seed, trial }).then(
      (film) => {
        if (!current) return;
        setShown({ film, report, trial });
        setFrame(0);
      },
      (error) => setProblem(problemOf(error)),
    );
    return () => {
      current = false;
    };
  }, [kind, odds.of]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (frame < last ? setFrame(frame + 1) : setPlaying(false)), FRAME_MS);
    return () => clearTimeout(timer);
  }, [playing, frame, last]);

  if (!shown)
    return (
      <main>
        <p class={problem ? "problem" : "hint"}>{problem || "Waiting for the odds…"}</p>
      </main>
    );
  const { film, report, trial } = shown;
  const { state, zones } = film.frames[Math.min(frame, last)];
  const ownSide = report.sides[0].name;
  return (
    <main class="stage">
      <section class="card">
        <div class="row">
          {Object.keys(trialsToWatch(report, defeat)).map((name) => (
            <button key={name} aria-pressed={kind === name} onClick={() => setChosen(name)}>
              {name}
            </button>
          ))}
          <small>
            Fight {trial} of {report.trials.toLocaleString("en")}
            {film.whole ? "" : ", cut short for its length"}
          </small>
        </div>
        <Board
          label="The fight"
          ground={film.map}
          tokens={tokensOf(state, ownSide)}
          marks={[
            { kind: "floor", squares: state.open_doors },
            ...zones.map(({ squares }) => ({ kind: "zone", squares })),
          ]}
        />
        <div class="row">
          <button
            class="primary"
            onClick={() => {
              if (frame === last) setFrame(0);
              setPlaying(!playing);
            }}
          >
            {playing ? "Pause" : "Run"}
          </button>
          <button aria-label="Back a step" disabled={!frame} onClick={() => setFrame(frame - 1)}>
            ‹
          </button>
          <button aria-label="On a step" disabled={frame >= last} onClick={() => setFrame(frame + 1)}>
            ›
          </button>
          <input
            type="range"
            aria-label="Timeline"
            min={0}
            max={last}
            value={frame}
            onInput={(event) => setFrame(event.currentTarget.valueAsNumber)}
          />
          <b>Round {state.round}</b>
        </div>
        <Standing state={state} ownSide={ownSide} />
      </section>
      <section class="card">
        <Story lines={film.frames.slice(0, frame + 1).flatMap(({ lines }) => lines)} />
      </section>
    </main>
  );
}
