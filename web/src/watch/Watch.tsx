import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, channelFor, problemOf } from "../engine/api";
import { Board } from "../map/Board";
import { pictureOf } from "../map/pictures";
import type { Report } from "../odds/types";
import type { Odds } from "../odds/useOdds";
import { eventScenery, groundScenery, spacesOf, together, tokensOf } from "./scenery";
import { Story } from "./Story";
import { TurnOrder } from "./TurnOrder";
import type { Film } from "./types";

const DEFEAT = "Telling defeat";
const CHANNEL = channelFor("watch");
const FRAME_MS: Record<string, number> = { Slow: 1800, Steady: 900, Fast: 300 };

function trialsToWatch(report: Report, defeat?: number): Record<string, number> {
  const trials = { Typical: report.typical_trial, Best: report.best_trial, Worst: report.worst_trial };
  return defeat === undefined ? trials : { ...trials, [DEFEAT]: defeat };
}

function Replay({ film, ownSide, picture }: { film: Film; ownSide: string; picture?: string }): JSX.Element {
  const [frame, setFrame] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [pace, setPace] = useState("Steady");
  const last = film.frames.length - 1;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (frame < last ? setFrame(frame + 1) : setPlaying(false)), FRAME_MS[pace]);
    return () => clearTimeout(timer);
  }, [playing, frame, pace]);

  const { lines, state, zones, order } = film.frames[frame];
  const before = film.frames[Math.max(0, frame - 1)].state;
  const tokens = tokensOf(state, ownSide);
  const told = film.frames.slice(0, frame + 1).flatMap((each) => each.lines);
  const goTo = (wanted: number): void => {
    setPlaying(false);
    setFrame(Math.max(0, Math.min(last, wanted)));
  };
  const run = (): void => {
    if (frame === last) setFrame(0);
    setPlaying(!playing);
  };
  return (
    <>
      <section class="card table-map" aria-label="The fight">
        <Board
          label="The map"
          ground={film.map}
          picture={picture}
          tokens={tokens}
          follow={state.creatures[before.turn ?? ""]?.at}
          {...together(groundScenery(state, zones), eventScenery(lines, spacesOf(before), spacesOf(state)))}
        >
          <div class="row timeline">
            <button class="primary" onClick={run}>
              {playing ? "Pause" : "Run"}
            </button>
            <button aria-label="Back a step" onClick={() => goTo(frame - 1)}>
              ‹
            </button>
            <button aria-label="On a step" onClick={() => goTo(frame + 1)}>
              ›
            </button>
            <select aria-label="Pace" value={pace} onChange={(event) => setPace(event.currentTarget.value)}>
              {Object.keys(FRAME_MS).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            <input
              type="range"
              aria-label="Timeline"
              aria-valuetext={`Round ${state.round}, step ${frame} of ${last}`}
              min={0}
              max={last}
              value={frame}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
          </div>
        </Board>
      </section>
      <section class="card table-side" aria-label="What happens">
        <Story lines={told} newFrom={told.length - lines.length} />
      </section>
      <section class="card table-order" aria-label="Creatures">
        <h2>{state.round ? `Round ${state.round}` : "Initiative"}</h2>
        <TurnOrder state={state} order={order} tokens={tokens} names={film.names} />
      </section>
    </>
  );
}

/** `defeat` is the trial that advice points to, if there is one. It is then shown first. */
export function Watch({ odds, defeat }: { odds: Odds; defeat?: number }): JSX.Element {
  const [chosen, setChosen] = useState(DEFEAT);
  const [shown, setShown] = useState<{ film: Film; trial: number; of: unknown }>();
  const [problem, setProblem] = useState("");
  const { report, of: scenario, running } = odds;
  const kind = chosen === DEFEAT && defeat === undefined ? "Typical" : chosen;

  // The best and the worst are known only once the run is over. A typical fight is not swapped while it is watched.
  const waits = running && (kind === "Best" || kind === "Worst");
  useEffect(() => {
    setShown(undefined);
    setProblem("");
    if (!report || waits) return;
    let current = true;
    const trial = trialsToWatch(report, defeat)[kind];
    call<Film>("watch", { scenario, seed: report.seed, trial, channel: CHANNEL }).then(
      (film) => current && setShown({ film, trial, of: scenario }),
      (error) => current && setProblem(problemOf(error)),
    );
    return () => void (current = false);
  }, [kind, scenario, waits, !report, defeat]);

  if (!report || odds.problem)
    return (
      <main>
        <p class="hint">
          {odds.problem ? "There is a fight to watch once Build has no mistakes." : "Waiting for the odds…"}
        </p>
      </main>
    );
  return (
    <main class="table">
      <div class="row table-bar" role="group" aria-label="Which fight">
        {Object.keys(trialsToWatch(report, defeat)).map((name) => (
          <button key={name} aria-pressed={kind === name} onClick={() => setChosen(name)}>
            {name}
          </button>
        ))}
        <small role="status">
          {shown && `Fight ${(shown.trial + 1).toLocaleString("en")}`}
          {shown && kind !== DEFEAT && !running && ` of ${report.trials.toLocaleString("en")}`}
          {shown && !shown.film.whole && ", cut short for its length"}
          {waits && `Looking for the ${kind.toLowerCase()} of all the fights…`}
        </small>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {shown && scenario && shown.of === scenario && (
        <Replay
          key={shown.trial}
          film={shown.film}
          ownSide={report.sides[0].name}
          picture={pictureOf(scenario)}
        />
      )}
    </main>
  );
}
