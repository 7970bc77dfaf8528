import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Adviser, type Advised } from "../odds/Adviser";
import { call, download, problemOf } from "../engine/api";
import { Field } from "../map/Field";
import { OddsPanel } from "../odds/OddsPanel";
import { Play } from "../play/Play";
import { Roster } from "../build/Roster";
import { example, keep, recall, setOrDrop, type Edit } from "../store/scenario";
import type { Layout } from "../map/types";
import type { Scenario } from "../store/types";
import { useOdds } from "../odds/useOdds";
import { Watch } from "../watch/Watch";
import { percent } from "./words";

const TABS = ["Build", "Watch", "Play"];
const UNDO_DEPTH = 50;

export function App(): JSX.Element {
  const [history, setHistory] = useState<Scenario[]>(() => [recall()]);
  const [tab, setTab] = useState(TABS[0]);
  const [notice, setNotice] = useState("");
  const scenario = history[history.length - 1];
  const odds = useOdds(scenario);
  const [advised, setAdvised] = useState<Advised>();
  const advice = advised?.of === scenario ? advised.advice : undefined;
  const defeat = advice?.moment.found ? advice.moment.trial : undefined;

  const replace = (next: Scenario): void => setHistory((old) => [...old.slice(-UNDO_DEPTH), next]);
  const edit: Edit = (change) =>
    setHistory((old) => {
      const next = structuredClone(old[old.length - 1]);
      change(next);
      return [...old.slice(-UNDO_DEPTH), next];
    });
  useEffect(
    () =>
      setNotice(
        keep(scenario) ? "" : "This scenario is too large for the browser to keep. Save it to a file.",
      ),
    [scenario],
  );

  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file)
      replace((await call<Layout>("layout", { scenario: await file.text(), name: file.name })).source);
    input.value = "";
  };
  const save = async (): Promise<void> =>
    download(
      `${scenario.name || "scenario"}.yaml`,
      (await call<{ text: string }>("write", { value: scenario })).text,
    );
  const complain = (error: unknown): void => setNotice(problemOf(error));
  const problem = notice || odds.problem;

  return (
    <>
      <header>
        <h1>fray</h1>
        <input
          class="title"
          aria-label="Name of the fight"
          placeholder="Name this fight"
          value={scenario.name ?? ""}
          onChange={(event) => {
            const name = event.currentTarget.value;
            edit((next) => setOrDrop(next, "name", name));
          }}
        />
        <nav aria-label="Views">
          {TABS.map((name) => (
            <button key={name} aria-pressed={tab === name} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
        <div class="files">
          <button disabled={history.length < 2} onClick={() => setHistory(history.slice(0, -1))}>
            Undo edit
          </button>
          <label class="button">
            Open
            <input
              type="file"
              class="unseen"
              onChange={(event) => open(event.currentTarget).catch(complain)}
            />
          </label>
          <button onClick={() => save().catch(complain)}>Save</button>
          <button onClick={() => replace(structuredClone(example))}>Example</button>
        </div>
      </header>
      {problem && (
        <p class="problem banner" role="alert">
          {problem}
        </p>
      )}
      {tab === "Build" && (
        <main class="build">
          <Roster scenario={scenario} layout={odds.layout} edit={edit} />
          <Field scenario={scenario} layout={odds.layout} report={odds.report} edit={edit} />
          <OddsPanel scenario={scenario} odds={odds} replace={replace}>
            <Adviser
              scenario={scenario}
              advice={advice}
              keepAdvice={setAdvised}
              replace={replace}
              watchDefeat={() => setTab("Watch")}
            />
          </OddsPanel>
          {odds.report && !odds.problem && (
            <a class="glance" href="#odds">
              Win {percent(odds.report.sides[0].win.p)} · a death {percent(odds.report.sides[0].any_death.p)}
            </a>
          )}
        </main>
      )}
      {tab === "Watch" && <Watch odds={odds} defeat={odds.of === scenario ? defeat : undefined} />}
      {tab === "Play" && <Play scenario={scenario} />}
    </>
  );
}
