// The fights of a day and the rests between them. The one that is picked is shown by the rest of the page.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../shell/Icon";
import { TextInput } from "../shell/inputs";
import { chosenFight, editPlan, plan, planId, shownFight } from "../store/current";
import { fightsOf, isDay, scenarioOfFight, stagesOf, withStages, type Stage } from "../store/day";
import { addDefinitions } from "../store/definitions";
import { readPlan } from "../store/history";
import { mistakesIn } from "../store/inspection";
import { library, readLibrary } from "../store/library";
import { setOrDrop, summaryOfSide } from "../store/scenario";
import { copyPictures } from "../store/slots";
import type { Day, DayFight } from "../store/types";
import { useAnswer } from "./answers";
import { Select } from "./form/fields";
import { Picker } from "./form/Picker";

const RESTS = [
  { id: "", name: "Then no rest" },
  { id: "short", name: "Then a Short Rest" },
  { id: "long", name: "Then a Long Rest" },
];

/** `change` returns the stage to show afterwards. */
function changeStages(change: (stages: Stage[], day: Day) => number): void {
  let shown = 0;
  editPlan((next) => {
    const day = next as Day;
    const stages = stagesOf(day);
    shown = change(stages, day);
    day.fights = withStages(stages);
  });
  chosenFight.value = fightsOf(plan.value as Day)[shown];
}

/** The day's party takes the place of that fight's first side. */
async function addFromLibrary(id: string): Promise<void> {
  const kept = await readPlan(id);
  if (!kept) return;
  const scenarios = isDay(kept) ? fightsOf(kept).map((place) => scenarioOfFight(kept, place)) : [kept];
  changeStages((stages, day) => {
    for (const { sides, creatures, features, spells, ...keys } of scenarios) {
      addDefinitions(day, { creatures, features, spells });
      stages.push({
        fight: { ...keys, ...(sides.length === 2 ? { foes: sides[1] } : { sides: sides.slice(1) }) },
      });
    }
    return stages.length - 1;
  });
  await copyPictures(id);
}

function Stages({ day }: { day: Day }): JSX.Element {
  const stages = stagesOf(day);
  const places = fightsOf(day);
  const shown = places.indexOf(shownFight.value);
  const wrong = (useAnswer(day, () => mistakesIn(day)) ?? []).flatMap(({ path }) =>
    path[0] === "fights" ? [path[1]] : [],
  );
  useEffect(() => void readLibrary(), []);
  const others = library.value.plans.filter(({ id, deleted }) => !deleted && id !== planId.value);

  const row = ({ fight, rest }: Stage, stage: number): JSX.Element => {
    const name = fight.name ?? `Fight ${stage + 1}`;
    const swap = (other: number) => (): void =>
      changeStages((all) => {
        [all[stage].fight, all[other].fight] = [all[other].fight, all[stage].fight];
        return other;
      });
    const remove = (): void => changeStages((all) => all.splice(stage, 1) && Math.max(0, stage - 1));
    const change = (alter: (one: Stage) => void): void =>
      changeStages((all) => {
        alter(all[stage]);
        return shown;
      });
    return (
      <li key={stage} class={stage === shown ? "shown" : ""}>
        <button
          class="name"
          aria-current={stage === shown}
          onClick={() => (chosenFight.value = places[stage])}
        >
          {name}
          {wrong.includes(places[stage]) && <i class="mark" role="img" aria-label="has a mistake" />}
          <small>{(fight.sides ?? [fight.foes!]).map((side) => summaryOfSide(side, day)).join("; ")}</small>
        </button>
        {stage === shown && (
          <div class="stage-tools">
            <TextInput
              aria-label="Name of this fight of the day"
              placeholder="Name it"
              value={fight.name}
              set={(text) => change((one) => setOrDrop(one.fight, "name", text))}
            />
            <IconButton icon="up" label="Move it earlier" isOff={stage === 0} onClick={swap(stage - 1)} />
            <IconButton
              icon="down"
              label="Move it later"
              isOff={stage === stages.length - 1}
              onClick={swap(stage + 1)}
            />
            <IconButton icon="remove" label={`Remove ${name}`} isOff={stages.length === 1} onClick={remove} />
          </div>
        )}
        {stage < stages.length - 1 && (
          <Select
            aria-label={`Rest after ${name}`}
            options={RESTS}
            value={rest ?? ""}
            set={(id) => change((one) => (one.rest = id))}
          />
        )}
      </li>
    );
  };
  const empty: DayFight = { foes: { members: [] } };
  return (
    <section class="card day-plan" aria-label="Fights of the day">
      <h2>Fights of the day</h2>
      <p class="hint">The party is the same in each, and lines up by itself.</p>
      <ul>{stages.map(row)}</ul>
      <div class="chips">
        <button class="add" onClick={() => changeStages((all) => all.push({ fight: empty }) - 1)}>
          + Fight
        </button>
        <Picker
          label="your fights"
          button="+ From the library"
          options={others.map(({ id, name, summary }) => ({ id, name: name || "Untitled", hint: summary }))}
          pick={(id) => void addFromLibrary(id)}
        />
      </div>
    </section>
  );
}

export const DayPanel = (): JSX.Element | null => (isDay(plan.value) ? <Stages day={plan.value} /> : null);
