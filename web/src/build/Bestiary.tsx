// Finds a creature among the built-in ones, the library's and the fight's own, or takes a new one.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemOf, useList } from "../engine/api";
import { Dialog } from "../shell/Dialog";
import { warn } from "../shell/messages";
import { Switch } from "../shell/Switch";
import { edit, scenario } from "../store/current";
import { idOfDefinition } from "../store/definitions";
import { keptOn, library } from "../store/library";
import { memberName } from "../store/scenario";
import { idOf, isMap } from "../store/tidy";
import type { Creature, Member } from "../store/types";
import { Sheet, useDescribed } from "./creature/Sheet";
import { FileButton } from "./FileButton";
import { offer } from "./files";
import { STARTERS } from "./form/Features";
import { optionsOf, Select } from "./form/fields";
import { matching } from "./form/Picker";
import { importText, type Imports } from "./importing";
import {
  addCreature,
  addKeptCreature,
  creatureToKeep,
  giveOwnBlock,
  sideTitle,
  takenAnywhere,
} from "./members";
import { closeDialog, opened } from "./opened";
import type { Beast } from "./types";

type Listed = {
  id: string;
  name: string;
  cr: string;
  type: string;
  figures: string;
  own?: Creature;
  gaps?: string[];
};

const TABS = ["Search", "Paste or import"] as const;
const AT_A_TIME = 100;
const NEW_CREATURE = { name: "New Creature", ac: 12, hp: 20, actions: [STARTERS.action] };

const listedBeast = ({ id, name, cr, type, ac, hp }: Beast): Listed => ({
  id,
  name,
  cr: cr ?? "",
  type,
  figures: `AC ${ac} · ${hp} HP`,
});

export function listedOwn(own: Creature): Listed {
  const { cr = "", type = "humanoid", ac, hp, class: classes, level } = own.block;
  const figures = classes ? `${memberName({ class: classes })} ${level ?? ""}` : `AC ${ac} · ${hp} HP`;
  return { id: idOfDefinition(own.block), name: own.name, cr: String(cr), type: idOf(type), figures, own };
}

/** Where several have one id, it is the one that the fight would use. */
function useEveryCreature(): Listed[] {
  const ofTheFight = (scenario.value.creatures ?? []).filter(isMap).map((block) => creatureToKeep(block, {}));
  const own = [...keptOn(library.value.creatures).map(({ value }) => value), ...ofTheFight];
  const byId = new Map(
    [...useList<Beast>("creatures").map(listedBeast), ...own.map(listedOwn)].map((each) => [each.id, each]),
  );
  return [...byId.values()].sort((a, b) => Number(!a.own) - Number(!b.own) || a.name.localeCompare(b.name));
}

function add(side: number, { id, own }: Listed): void {
  edit((next) => (own ? addKeptCreature(next, side, own) : addCreature(next, side, id)));
}

function Preview({ id, own }: Listed): JSX.Element | null {
  const needs = own && { ...own, creatures: [...(own.creatures ?? []), own.block] };
  const described = useDescribed({ creature: id }, { ...scenario.value, ...needs });
  return described ? <Sheet {...described} /> : null;
}

function Found({ side, creatures }: { side: number; creatures: Listed[] }): JSX.Element {
  const [shown, setShown] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const countOf = (id: string): number =>
    scenario.value.sides[side].members.reduce(
      (sum, each) => sum + (idOf(each.creature) === id ? (each.count ?? 1) : 0),
      0,
    );
  return (
    <>
      <ul class="found">
        {creatures.slice(0, most).map((each) => (
          <li key={each.id}>
            <button
              class="name"
              aria-expanded={shown === each.id}
              onClick={() => setShown(shown === each.id ? "" : each.id)}
            >
              {each.name} {each.own && <span class="tag">yours</span>}
              <small>
                {each.cr && `CR ${each.cr} `}
                {each.type} · {each.figures}
              </small>
              {each.gaps?.map((gap) => (
                <small key={gap} class="warning">
                  {gap}
                </small>
              ))}
            </button>
            <small class="count" aria-live="polite">
              {countOf(each.id) > 0 && `${countOf(each.id)} in the fight`}
            </small>
            <button aria-label={`Add ${each.name}`} onClick={() => add(side, each)}>
              Add
            </button>
            {shown === each.id && <Preview {...each} />}
          </li>
        ))}
      </ul>
      {creatures.length > most && (
        <button onClick={() => setMost(most + 5 * AT_A_TIME)}>Show more of the {creatures.length}</button>
      )}
    </>
  );
}

function ratingOf(cr: string): number {
  const [top, bottom = 1] = cr.split("/").map(Number);
  return top / bottom;
}

function Search({ side }: { side: number }): JSX.Element {
  const every = useEveryCreature();
  const [query, setQuery] = useState("");
  const [cr, setCr] = useState("");
  const [type, setType] = useState("");
  const found = matching(every, query).filter(
    (each) => (!cr || each.cr === cr) && (!type || each.type === type),
  );
  const ratings = [...new Set(every.map((each) => each.cr))]
    .filter(Boolean)
    .sort((a, b) => ratingOf(a) - ratingOf(b));
  return (
    <>
      <div class="row filters">
        <input
          type="search"
          autofocus
          placeholder="Search by name"
          aria-label="Search by name"
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && query && found[0] && add(side, found[0])}
        />
        <Select
          aria-label="Challenge Rating"
          options={[{ id: "", name: "Any CR" }, ...ratings.map((id) => ({ id, name: `CR ${id}` }))]}
          value={cr}
          set={setCr}
        />
        <Select
          aria-label="Type"
          options={[
            { id: "", name: "Any type" },
            ...optionsOf([...new Set(every.map((each) => each.type))].sort()),
          ]}
          value={type}
          set={setType}
        />
      </div>
      <Found side={side} creatures={found} />
      {every.length > 0 && !found.length && (
        <p>No creature matches. You can paste its stat block, or make one.</p>
      )}
    </>
  );
}

/** It outlives the dialog, so that closing that by mistake loses nothing. */
let pasted = "";

function Paste({ side, imports }: { side: number; imports?: Imports }): JSX.Element {
  const [text, setText] = useState(pasted);
  const [problem, setProblem] = useState("");
  const result = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => result.current?.scrollIntoView({ block: "nearest" }), [imports]);
  const read = async (): Promise<void> => {
    offer(await importText("The text", text));
    setProblem("");
    pasted = "";
  };
  return (
    <>
      <textarea
        rows={imports ? 3 : 12}
        aria-label="Stat block"
        value={text}
        onInput={(event) => setText((pasted = event.currentTarget.value))}
        placeholder="Paste one stat block or many, from a book, a web page or another tool. Or drop a file anywhere."
      />
      <div class="row">
        <button
          class="primary"
          disabled={!text.trim()}
          onClick={() => read().catch((error) => setProblem(problemOf(error)))}
        >
          Read it
        </button>
        <FileButton label="Choose a file" />
      </div>
      <div aria-live="polite">{problem && <p class="problem">{problem}</p>}</div>
      {imports && (
        <div ref={result}>
          <h3>Now in your library, and in the search</h3>
          {imports.notes.length > 0 && (
            <details class="warning" open={imports.notes.length < 6}>
              <summary>Notes on what was read</summary>
              {imports.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </details>
          )}
          <Found
            side={side}
            creatures={imports.found.map(({ creature, gaps }) => ({ ...listedOwn(creature), gaps }))}
          />
        </div>
      )}
    </>
  );
}

async function makeCreature(side: number): Promise<void> {
  const isTaken = await takenAnywhere(scenario.value);
  edit((next) => {
    const member: Member = {};
    giveOwnBlock(next, member, NEW_CREATURE, isTaken);
    next.sides[side].members.push(member);
  });
  opened.value = { dialog: "member", side, entry: scenario.value.sides[side].members.length - 1 };
}

export function Bestiary({ side, imports }: { side: number; imports?: Imports }): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>(imports ? TABS[1] : TABS[0]);
  useEffect(() => imports && setTab(TABS[1]), [imports]);
  return (
    <Dialog title={`Add to ${sideTitle(scenario.value, side)}`} showsOdds onClose={closeDialog}>
      <div class="bar">
        <Switch label="Ways to add" names={TABS} chosen={tab} choose={setTab} />
        <button onClick={() => makeCreature(side).catch((error) => warn(problemOf(error)))}>
          Make a creature
        </button>
      </div>
      {tab === "Search" ? <Search side={side} /> : <Paste side={side} imports={imports} />}
    </Dialog>
  );
}
