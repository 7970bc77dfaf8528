// What this browser keeps, and the ways to start something new.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download, problemOf } from "../engine/api";
import type { Keys } from "../engine/types";
import { Dialog } from "../shell/Dialog";
import { IconButton } from "../shell/Icon";
import { tell, warn } from "../shell/messages";
import { screen } from "../shell/screen";
import { Switch } from "../shell/Switch";
import { backupText } from "../store/backup";
import { edit, openKept, openNew, plan, planId, scenario } from "../store/current";
import { dayFrom } from "../store/day";
import { example } from "../store/example";
import { readPlan } from "../store/history";
import { eraseDeleted, library, readLibrary, setDeleted, type Shelf } from "../store/library";
import { summaryOfSide } from "../store/scenario";
import { copyPictures } from "../store/slots";
import type { Scenario } from "../store/types";
import { listedOwn } from "./Bestiary";
import { FileButton } from "./FileButton";
import { matching } from "./form/Picker";
import { addKeptCreature, partyToKeep, putParty, sideTitle } from "./members";
import { closeDialog, opened } from "./opened";
import { bringParty, keepParty } from "./SideDialogs";

type Item = {
  shelf: Shelf;
  id: string;
  name: string;
  hint: string;
  changed: number;
  deleted?: boolean;
  actions: ComponentChildren;
};

const TABS = ["Fights", "Parties", "Creatures", "Deleted"] as const;
const SHELF_OF: Record<string, Shelf> = { Fights: "plans", Parties: "parties", Creatures: "creatures" };
const MOST_SHOWN = 200;
const WHEN_EMPTY: Record<string, string> = {
  Parties: "Keep a party here, and bring it to any fight.",
  Creatures:
    "What you import is kept here, and so is any creature or character that you keep from its editor.",
  Deleted: "What you delete waits here until you erase it.",
};

/** `from` is the plan that its map came from. */
function start(value: Keys, from = planId.value): void {
  closeDialog();
  openNew(value);
  if (value.map || value.fights) void copyPictures(from);
  screen.value = "Build";
}

async function copy(id: string): Promise<void> {
  const original = await readPlan(id);
  if (original) start({ ...original, name: `${original.name ?? "Untitled"} (copy)` }, id);
}

function everyItem(): Item[] {
  const { plans, parties, creatures } = library.value;
  const action = (label: string, name: string, act: () => unknown): JSX.Element => (
    <button aria-label={`${label} ${name}`} onClick={act}>
      {label}
    </button>
  );
  const items: Item[] = [
    ...plans.map((record) => {
      const name = record.name || "Untitled";
      const open =
        record.id === planId.value ? (
          <span class="tag">open now</span>
        ) : (
          action("Open", name, () => openKept(record.id).then(closeDialog))
        );
      return {
        ...record,
        shelf: "plans" as const,
        name,
        hint: record.summary,
        actions: [open, action("Copy", name, () => copy(record.id))],
      };
    }),
    ...parties.map(({ value, ...record }) => ({
      ...record,
      shelf: "parties" as const,
      name: value.name,
      hint: summaryOfSide(value.side, value),
      actions: action("Bring", value.name, () => bringParty(0, value)),
    })),
    ...creatures.map(({ value, ...record }) => {
      const side = value.block.class ? 0 : 1;
      const add = (): void => {
        edit((next) => addKeptCreature(next, side, value));
        tell(`${value.name} has joined ${sideTitle(scenario.value, side)}.`);
      };
      return {
        ...record,
        shelf: "creatures" as const,
        name: value.name,
        hint: listedOwn(value).figures,
        actions: action("Add", value.name, add),
      };
    }),
  ];
  return items.sort((a, b) => b.changed - a.changed);
}

function Row({ shelf, id, name, hint, changed, deleted, actions }: Item): JSX.Element {
  const mark = (isDeleted: boolean) => (): void => void setDeleted(shelf, id, isDeleted);
  return (
    <li>
      <span class="name">
        {name}
        <small>{hint}</small>
        <small>
          {new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
        </small>
      </span>
      {deleted ? (
        <button aria-label={`Restore ${name}`} onClick={mark(false)}>
          Restore
        </button>
      ) : (
        <>
          {actions}
          <IconButton
            icon="remove"
            label={`Delete ${name}`}
            isOff={id === planId.value}
            onClick={mark(true)}
          />
        </>
      )}
    </li>
  );
}

export function LibraryDialog(): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Fights");
  const [query, setQuery] = useState("");
  useEffect(() => void readLibrary(), [plan.value]);
  const items = everyItem().filter(({ shelf, deleted }) =>
    tab === "Deleted" ? deleted : !deleted && shelf === SHELF_OF[tab],
  );
  const found = matching(items, query);
  const backUp = async (): Promise<void> => download("fray-library.json", await backupText());
  return (
    <Dialog title="Library" onClose={closeDialog}>
      <div class="bar">
        <Switch label="Shelves" names={TABS} chosen={tab} choose={setTab} />
        <input
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <div class="library-list">
        {!items.length && <p class="empty">{WHEN_EMPTY[tab]}</p>}
        <ul class="found">
          {found.slice(0, MOST_SHOWN).map((item) => (
            <Row key={item.id} {...item} />
          ))}
        </ul>
        {found.length > MOST_SHOWN && (
          <p class="hint">Search to see the other {found.length - MOST_SHOWN}.</p>
        )}
        <div class="row">
          {tab === "Fights" && (
            <button onClick={() => (opened.value = { dialog: "new" })}>Start something new</button>
          )}
          {tab === "Parties" && (
            <button onClick={() => keepParty(0)}>
              Keep “{sideTitle(scenario.value, 0)}” from this fight
            </button>
          )}
          {tab === "Deleted" && items.length > 0 && (
            <button onClick={eraseDeleted}>Erase all of these for good</button>
          )}
        </div>
      </div>
      <div class="row backup">
        <p class="hint">
          The library is in this browser, for this address only. A backup takes it to another.
        </p>
        <button onClick={() => backUp().catch((error) => warn(problemOf(error)))}>Back up</button>
        <FileButton label="Restore a backup" />
      </div>
    </Dialog>
  );
}

function sameParty(): Scenario {
  const next: Scenario = { sides: [{ members: [] }, { name: "foes", members: [] }] };
  putParty(next, 0, partyToKeep(scenario.value, 0));
  return next;
}

export function NewDialog(): JSX.Element {
  const empty = {
    sides: [
      { name: "party", members: [] },
      { name: "foes", members: [] },
    ],
  };
  const choices: [string, string, () => Keys][] = [
    ["A fight for this party", summaryOfSide(scenario.value.sides[0], scenario.value), sameParty],
    ["An empty fight", "Start with no one.", () => empty],
    [
      "A day of fights",
      "This fight is its first. Wounds and spent slots carry over.",
      () => ({ ...dayFrom(scenario.value), name: "A day" }),
    ],
    ["The example", String(example.name), () => example],
  ];
  return (
    <Dialog title="Start something new" size="small" closer="Cancel" onClose={closeDialog}>
      <p class="hint">What is open now stays in the library.</p>
      <div class="tiles">
        {choices.map(([name, hint, make]) => (
          <button key={name} class="wide" onClick={() => start(make())}>
            {name} <small>{hint}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
