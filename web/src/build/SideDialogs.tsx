// A side's settings, and the choice of a character or a whole party for it.
import type { JSX } from "preact";
import { useList } from "../engine/api";
import type { Entry } from "../engine/types";
import { Dialog } from "../shell/Dialog";
import { tell } from "../shell/messages";
import { edit, scenario, undo } from "../store/current";
import { keptOn, library, shelve } from "../store/library";
import { summaryOfSide } from "../store/scenario";
import type { Party } from "../store/types";
import { classesOf, MOST_LEVEL } from "./character/Classes";
import { TextField, TickField } from "./form/fields";
import { partAt } from "./form/part";
import { addKeptCreature, partyToKeep, putParty, sideTitle } from "./members";
import { closeDialog } from "./opened";
import { TacticsEditor } from "./TacticsEditor";

export async function keepParty(side: number): Promise<void> {
  const party = partyToKeep(scenario.value, side);
  const replaces = keptOn(library.value.parties).some(({ value }) => value.name === party.name);
  if (!(await shelve("parties", [party]))) return;
  tell(
    `“${party.name}” is in the library.${replaces ? " Any earlier party of that name is under Deleted." : ""}`,
  );
}

export function bringParty(side: number, party: Party): void {
  edit((next) => putParty(next, side, party));
  closeDialog();
  tell(`“${party.name}” has taken that side's place.`, { label: "Undo", act: undo });
}

export function SideDialog({ side }: { side: number }): JSX.Element {
  const part = partAt(["sides", side]);
  const title = sideTitle(scenario.value, side);
  const remove = (): void => {
    closeDialog();
    edit((next) => next.sides.splice(side, 1));
  };
  return (
    <Dialog title={title} size="small" showsOdds onClose={closeDialog}>
      <div class="form name-row">
        <TextField part={part} name="name" label="Name" usual={title} />
        <button onClick={() => keepParty(side)}>Keep in the library</button>
      </div>
      <div class="row ticks">
        <TickField part={part} name="surprised" label="Surprised" />
        <TickField part={part} name="gear" on="typical" label="Its characters have typical magic items" />
      </div>
      <TacticsEditor owner={part} side={side} />
      {scenario.value.sides.length > 2 && <button onClick={remove}>Remove this side</button>}
    </Dialog>
  );
}

function levelOfSide(side: number): number {
  const character = scenario.value.sides[side].members.findLast((each) => each.class);
  const levels = character ? classesOf(character).map(({ level }) => level) : [1];
  return Math.min(
    MOST_LEVEL,
    levels.reduce((sum, level) => sum + level),
  );
}

export function ClassDialog({ side }: { side: number }): JSX.Element {
  const classes = useList<Entry>("classes").toSorted((a, b) => a.name.localeCompare(b.name));
  const characters = keptOn(library.value.creatures).filter(({ value }) => value.block.class);
  const parties = keptOn(library.value.parties);
  const level = levelOfSide(side);
  const add = (change: Parameters<typeof edit>[0]) => (): void => {
    edit(change);
    closeDialog();
  };
  return (
    <Dialog title="Add a character" size="small" closer="Cancel" onClose={closeDialog}>
      <p class="hint">
        It starts at level {level} with the usual choices. Pick it on its side to change any of them.
      </p>
      <div class="tiles">
        {classes.map(({ id, name }) => (
          <button key={id} onClick={add((next) => next.sides[side].members.push({ class: id, level }))}>
            {name}
          </button>
        ))}
      </div>
      {characters.length + parties.length > 0 && <h3>From the library</h3>}
      <div class="tiles">
        {characters.map(({ id, value }) => (
          <button key={id} onClick={add((next) => addKeptCreature(next, side, value))}>
            {value.name}
          </button>
        ))}
        {parties.map(({ id, value }) => (
          <button key={id} class="wide" onClick={() => bringParty(side, value)}>
            {value.name} <small>In place of this side: {summaryOfSide(value.side, value)}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
