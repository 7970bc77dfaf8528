import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialogs } from "../build/Dialogs";
import { Roster } from "../build/Roster";
import { Field } from "../map/Field";
import { Adviser, type Advised } from "../odds/Adviser";
import { DayOdds } from "../odds/DayOdds";
import { Glance, glanceAt } from "../odds/Glance";
import { OddsPanel } from "../odds/OddsPanel";
import { useOdds } from "../odds/useOdds";
import { Play } from "../play/Play";
import { edit, plan, planId, redo, replace, replacePlan, scenario as shown, undo } from "../store/current";
import { isDay } from "../store/day";
import { inspection } from "../store/inspection";
import { writeFailed } from "../store/writes";
import { Watch } from "../watch/Watch";
import { OddsInBrief, openDialogs } from "./Dialog";
import { DropZone } from "./DropZone";
import { Header } from "./Header";
import { Messages } from "./messages";
import { screen } from "./screen";

/** A field that is being typed in has an undo of its own. */
function undoByKeys(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("textarea, input:not([type=checkbox])");
  if (!(event.ctrlKey || event.metaKey) || isTyping || screen.value !== "Build") return;
  const key = event.key.toLowerCase();
  if (key === "z" && !event.shiftKey) undo();
  else if (key === "z" || key === "y") redo();
  else return;
  event.preventDefault();
}

export function App(): JSX.Element {
  const scenario = shown.value;
  const odds = useOdds(scenario);
  const [advised, setAdvised] = useState<Advised>();
  const advice = advised?.of === scenario ? advised.advice : undefined;
  const defeat = advice?.moment.found ? advice.moment.trial : undefined;
  const day = isDay(plan.value) ? plan.value : undefined;
  const { name } = plan.value;
  useEffect(() => void (document.title = name ? `${name} · fray` : "fray"), [name]);
  useEffect(() => addEventListener("keydown", undoByKeys), []);
  const problem = writeFailed.value
    ? "This browser is not keeping your work, perhaps for want of room. Save it to a file before you leave."
    : inspection.value.failure;

  return (
    <>
      <Header />
      {problem && (
        <p class="problem banner" role="alert">
          {problem}
        </p>
      )}
      {screen.value === "Build" && (
        <main class="build" key={planId.value}>
          <Roster />
          <Field scenario={scenario} report={odds.report} edit={edit} />
          <div class="answers">
            {day && <DayOdds day={day} replaceDay={replacePlan} />}
            <OddsPanel
              scenario={scenario}
              odds={odds}
              replace={replace}
              caption={day && "This fight alone, with the party fresh"}
            >
              <Adviser
                scenario={scenario}
                advice={advice}
                keepAdvice={setAdvised}
                replace={replace}
                watchDefeat={() => (screen.value = "Watch")}
              />
            </OddsPanel>
          </div>
          <Glance odds={odds} />
        </main>
      )}
      {screen.value === "Watch" && <Watch odds={odds} defeat={odds.of === scenario ? defeat : undefined} />}
      {screen.value === "Play" && <Play />}
      <OddsInBrief.Provider value={glanceAt(odds)}>
        <Dialogs />
      </OddsInBrief.Provider>
      {!openDialogs.value && <Messages />}
      <DropZone />
    </>
  );
}
