import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Adviser, type Advised } from "../odds/Adviser";
import { call, download, problemOf } from "../engine/api";
import { Field } from "../map/Field";
import { OddsPanel } from "../odds/OddsPanel";
import { Play } from "../play/Play";
import { Roster } from "../build/Roster";
import { canUndo, edit, openNew, replace, scenario as current, undo } from "../store/current";
import { example } from "../store/example";
import { setOrDrop } from "../store/scenario";
import { pendingWrites } from "../store/writes";
import { Messages } from "./messages";
import { screen, SCREENS } from "./screen";
import type { Layout } from "../map/types";
import { useOdds } from "../odds/useOdds";
import { Watch } from "../watch/Watch";
import { percent } from "./words";

export function App(): JSX.Element {
  const tab = screen.value;
  const [notice, setNotice] = useState("");
  const scenario = current.value;
  const odds = useOdds(scenario);
  const [advised, setAdvised] = useState<Advised>();
  const advice = advised?.of === scenario ? advised.advice : undefined;
  const defeat = advice?.moment.found ? advice.moment.trial : undefined;

  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file)
      openNew((await call<Layout>("layout", { scenario: await file.text(), name: file.name })).source);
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
      <header data-keeping={pendingWrites.value > 0 || undefined}>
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
          {SCREENS.map((name) => (
            <button key={name} aria-pressed={tab === name} onClick={() => (screen.value = name)}>
              {name}
            </button>
          ))}
        </nav>
        <div class="files">
          <button disabled={!canUndo.value} onClick={undo}>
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
          <button onClick={() => openNew(example)}>Example</button>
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
          <Field scenario={scenario} report={odds.report} edit={edit} />
          <OddsPanel scenario={scenario} odds={odds} replace={replace}>
            <Adviser
              scenario={scenario}
              advice={advice}
              keepAdvice={setAdvised}
              replace={replace}
              watchDefeat={() => (screen.value = "Watch")}
            />
          </OddsPanel>
          {odds.report && !odds.problem && (
            <a class="glance" href="#odds">
              Win {percent(odds.report.sides[0].win.p)} · a death {percent(odds.report.sides[0].any_death.p)}
            </a>
          )}
        </main>
      )}
      <Messages />
      {tab === "Watch" && <Watch odds={odds} defeat={odds.of === scenario ? defeat : undefined} />}
      {tab === "Play" && <Play />}
    </>
  );
}
