import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Keys } from "../engine/types";
import type { Day, Scenario, Side } from "../store/types";
import { percent, titleOf } from "../shell/words";
import { Progress } from "./Progress";
import { keyOf, useStudy } from "./study";
import type { Balanced, Goal } from "./types";

const GOALS: Record<string, Goal> = {
  "Low: a death in 1%": { difficulty: "low" },
  "Moderate: a death in 5%": { difficulty: "moderate" },
  "High: a death in 20%": { difficulty: "high" },
  "Win 90%": { win: 0.9 },
  "Win 80%": { win: 0.8 },
  "Win 50%": { win: 0.5 },
};
const USUAL_GOAL = "Moderate: a death in 5%";

/** `undo` is there once the changes have been made. */
type Outcome = { result: Balanced; undo?: () => void };

const changesAnything = ({ changes }: Balanced): boolean =>
  changes.some(({ count, hp }) => count[0] !== count[1] || hp[0] !== hp[1]);

function confirmation(result: Balanced): string {
  const { win, any_death, all_down } =
    "day" in result ? { ...result.report, win: result.report.completed } : result.report.sides[0];
  return `On fresh dice: ${percent(win.p)} wins, a death in ${percent(any_death.p)}, and all go down in ${percent(all_down.p)}.`;
}

function WhatChanged({ result, undo, apply }: Outcome & { apply: () => void }): JSX.Element {
  let heading = "That target is out of reach, so nothing has changed. The nearest is this:";
  if (undo) heading = result.met ? "Balanced. What changed:" : "As near as it gets. What changed:";
  else if (result.met) heading = "It meets that target already.";
  return (
    <div class="outcome">
      <b>{heading}</b>
      <ul>
        {result.summary.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="hint">{confirmation(result)}</p>
      {undo && <button onClick={undo}>Undo these changes</button>}
      {!undo && changesAnything(result) && <button onClick={apply}>Make these changes</button>}
    </div>
  );
}

type KeepProps = { foes: string[]; kept: string[]; setKept: (kept: string[]) => void };

function KeptFoes({ foes, kept, setKept }: KeepProps): JSX.Element | null {
  if (foes.length === 0) return null;
  const toggle = (foe: string): void =>
    setKept(kept.includes(foe) ? kept.filter((other) => other !== foe) : [...kept, foe]);
  return (
    <details>
      <summary>Keep the number of…</summary>
      <div class="row">
        {foes.map((foe) => (
          <label class="tick" key={foe}>
            <input type="checkbox" checked={kept.includes(foe)} onChange={() => toggle(foe)} /> {titleOf(foe)}
          </label>
        ))}
      </div>
    </details>
  );
}

type Props<Plan> = {
  kind: "scenario" | "day";
  plan: Plan;
  foeSides: Side[];
  replace: (plan: Plan) => void;
};

export function Balancer<Plan extends Scenario | Day>(props: Props<Plan>): JSX.Element {
  const { kind, plan } = props;
  const [goal, setGoal] = useState(USUAL_GOAL);
  const [kept, setKept] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<Outcome>();
  const key = keyOf(plan);
  const keyOfOutcome = useMemo(() => key, [outcome]);
  const study = useStudy(key);
  const members = props.foeSides.flatMap((side) => side.members);
  const foes = [...new Set(members.flatMap((member) => member.creature ?? []))];

  // A new name does not stop the work, and must outlast it.
  const latest = useRef(props);
  latest.current = props;
  const become = (next: Keys): void =>
    latest.current.replace({ ...next, name: latest.current.plan.name } as Plan);
  const apply = (result: Balanced): void => {
    become("day" in result ? result.day : result.scenario);
    setOutcome({ result, undo: () => become(plan) });
  };
  const balance = (): void =>
    study.start(async (ask) => {
      setOutcome(undefined);
      const keep = kept.filter((foe) => foes.includes(foe));
      const result = await ask<Balanced>("balance", { [kind]: plan, keep, ...GOALS[goal] });
      if (result.met && changesAnything(result)) apply(result);
      else setOutcome({ result });
    });
  const action = kind === "day" ? "Balance the day" : "Balance";
  return (
    <div class="balancer">
      <div class="row">
        <select
          aria-label={kind === "day" ? "The day's goal" : "Target"}
          value={goal}
          onChange={(event) => setGoal(event.currentTarget.value)}
        >
          {Object.keys(GOALS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button class="primary" onClick={study.running ? study.stop : balance}>
          {study.running ? "Cancel" : action}
        </button>
        <Progress label="Balancing" channel={study.channel} />
      </div>
      <KeptFoes foes={foes} kept={kept} setKept={setKept} />
      <div role="status">
        {study.problem && <p class="problem">{study.problem}</p>}
        {outcome && keyOfOutcome === key && <WhatChanged {...outcome} apply={() => apply(outcome.result)} />}
      </div>
    </div>
  );
}
