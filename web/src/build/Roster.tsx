import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useList } from "../engine/api";
import { Bestiary, StatBlock } from "./Bestiary";
import { CharacterEditor } from "./CharacterEditor";
import { Dialog } from "../shell/Dialog";
import { Importer } from "./Importer";
import { setCount } from "../map/edits";
import { sideName, type Edit } from "../store/scenario";
import type { Entry } from "../engine/types";
import type { Layout, Placed } from "../map/types";
import type { Member, Scenario } from "../store/types";
import { titleOf } from "../shell/words";

type Props = { scenario: Scenario; layout?: Layout; edit: Edit };
type Open = { kind: "bestiary" | "import" | "member"; side: number; entry: number };
type RowProps = {
  member: Member;
  placed?: Placed;
  change: (change: (member: Member) => void) => void;
  open: () => void;
  remove: () => void;
};

const TACTICS = ["smart", "casual", "search", "simple", "cower"];

const labelOf = (member: Member): string =>
  member.name ??
  titleOf(member.id ?? member.creature ?? (typeof member.class === "string" ? member.class : "adventurer"));

function Row({ member, placed, change, open, remove }: RowProps): JSX.Element {
  const label = labelOf(member);
  const levelled = typeof member.class === "string";
  return (
    <li>
      <button class="name" onClick={open}>
        {label}
        <small>{placed && `AC ${placed.ac} · ${placed.hp} HP`}</small>
      </button>
      <label>
        <small>{levelled ? "level" : "×"}</small>
        <input
          type="number"
          min={1}
          max={levelled ? 20 : 200}
          aria-label={`${levelled ? "Level" : "Number"} of ${label}`}
          value={levelled ? member.level : (member.count ?? 1)}
          onInput={(event) => {
            const number = event.currentTarget.valueAsNumber;
            if (event.currentTarget.validity.valid && number)
              change((next) => (levelled ? (next.level = number) : setCount(next, number)));
          }}
        />
      </label>
      <button class="quiet" aria-label={`Remove ${label}`} onClick={remove}>
        ✕
      </button>
    </li>
  );
}

export function Roster({ scenario, layout, edit }: Props): JSX.Element {
  const classes = useList<Entry>("classes");
  const [open, setOpen] = useState<Open>();
  const member = open?.kind === "member" ? scenario.sides[open.side].members[open.entry] : undefined;
  const addCharacter = (side: number, select: HTMLSelectElement): void => {
    const id = select.value;
    select.value = "";
    edit((next) =>
      next.sides[side].members.push({
        class: id,
        level: next.sides[side].members.find((each) => each.level)?.level ?? 1,
      }),
    );
  };
  const setTactics = (side: number, play: string): void =>
    edit((next) => {
      const old = next.sides[side].tactics;
      next.sides[side].tactics = typeof old === "object" ? { ...old, play } : play;
    });
  return (
    <div class="roster">
      {scenario.sides.map(({ members, tactics }, side) => (
        <section key={side} class={`card side-${Math.min(side, 2)}`} aria-label={sideName(scenario, side)}>
          <div class="bar">
            <h2>{titleOf(sideName(scenario, side))}</h2>
            <select
              aria-label={`Tactics of ${sideName(scenario, side)}`}
              value={String((typeof tactics === "object" ? tactics.play : tactics) ?? "smart")}
              onChange={(event) => setTactics(side, event.currentTarget.value)}
            >
              {TACTICS.map((name) => (
                <option key={name} value={name}>
                  {name} play
                </option>
              ))}
            </select>
          </div>
          <ul>
            {members.map((each, entry) => (
              <Row
                key={entry}
                member={each}
                placed={layout?.creatures.find((one) => one.side === side && one.entry === entry)}
                change={(change) => edit((next) => change(next.sides[side].members[entry]))}
                open={() => setOpen({ kind: "member", side, entry })}
                remove={() => edit((next) => next.sides[side].members.splice(entry, 1))}
              />
            ))}
          </ul>
          <div class="row">
            <select
              aria-label={`Add a character to ${sideName(scenario, side)}`}
              onChange={(event) => addCharacter(side, event.currentTarget)}
            >
              <option value="">+ Character</option>
              {classes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
            <button onClick={() => setOpen({ kind: "bestiary", side, entry: 0 })}>+ Monster</button>
            <button onClick={() => setOpen({ kind: "import", side, entry: 0 })}>Import</button>
          </div>
        </section>
      ))}
      {open && (
        <Dialog title={member ? labelOf(member) : titleOf(open.kind)} onClose={() => setOpen(undefined)}>
          {open.kind === "bestiary" && <Bestiary scenario={scenario} side={open.side} edit={edit} />}
          {open.kind === "import" && <Importer side={open.side} edit={edit} />}
          {member?.creature && <StatBlock id={member.creature} scenario={scenario} />}
          {member && !member.creature && (
            <CharacterEditor
              member={member}
              change={(change) => edit((next) => change(next.sides[open.side].members[open.entry]))}
            />
          )}
        </Dialog>
      )}
    </div>
  );
}
