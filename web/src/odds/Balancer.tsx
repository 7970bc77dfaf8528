import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, channelFor, problemOf, useProgress } from "../engine/api";
import type { Keys } from "../engine/types";
import type { Balanced } from "./types";
import type { Scenario } from "../store/types";
import { percent } from "../shell/words";

const CHANNEL = channelFor("balance");
const TARGETS: Record<string, Keys> = {
  "Low: a death in 1%": { difficulty: "low" },
  "Moderate: a death in 5%": { difficulty: "moderate" },
  "High: a death in 20%": { difficulty: "high" },
  "Win 90%": { win: 0.9 },
  "Win 80%": { win: 0.8 },
  "Win 50%": { win: 0.5 },
};

export function Balancer({
  scenario,
  replace,
}: {
  scenario: Scenario;
  replace: (scenario: Scenario) => void;
}): JSX.Element {
  const [target, setTarget] = useState(Object.keys(TARGETS)[1]);
  const [running, setRunning] = useState(false);
  const [outcome, setOutcome] = useState<{ text: string; of: Scenario }>();
  const share = useProgress(CHANNEL, running);
  const cancel = (): void => void call("cancel", { channel: CHANNEL }).catch(problemOf);
  useEffect(() => (running ? cancel : undefined), [scenario, running]);

  const balance = async (): Promise<void> => {
    setRunning(true);
    const result = await call<Balanced>("balance", {
      scenario,
      channel: CHANNEL,
      ...TARGETS[target],
    }).finally(() => setRunning(false));
    const found = `${percent(result.confirmed.p)} on fresh fights, and everyone is lost in ${percent(result.report.sides[0].all_down.p)}.`;
    setOutcome(
      result.met
        ? { text: `Balanced: ${found} The changes: ${result.summary.join(" ")}`, of: result.scenario }
        : {
            text: `That target cannot be met by believable changes, so nothing has changed. The nearest is ${found}`,
            of: scenario,
          },
    );
    if (result.met) replace(result.scenario);
  };
  return (
    <div>
      <div class="row">
        <select aria-label="Target" value={target} onChange={(event) => setTarget(event.currentTarget.value)}>
          {Object.keys(TARGETS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button
          class="primary"
          onClick={() =>
            running
              ? cancel()
              : balance().catch((error) => setOutcome({ text: problemOf(error), of: scenario }))
          }
        >
          {running ? "Cancel" : "Balance"}
        </button>
        {running && <progress aria-label="Balancing" value={share} />}
      </div>
      <p class="hint" role="status">
        {outcome?.of === scenario && !running && outcome.text}
      </p>
    </div>
  );
}
