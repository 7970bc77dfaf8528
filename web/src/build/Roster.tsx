// The sides and their members.
import type { JSX } from "preact";
import { setCount } from "../map/edits";
import { IconButton } from "../shell/Icon";
import { NumberInput } from "../shell/inputs";
import { edit, scenario } from "../store/current";
import { inspection } from "../store/inspection";
import { memberName } from "../store/scenario";
import { useSlot } from "../store/slots";
import { isMap } from "../store/tidy";
import type { Member, Mistake } from "../store/types";
import { classesOf, MOST_LEVEL } from "./character/Classes";
import { isCustom } from "./character/CustomSelect";
import { DayPanel } from "./DayPanel";
import { Mistakes } from "./form/Mistakes";
import { mistakesUnder, partAt, setKey } from "./form/part";
import { mistakesOfMember, ownBlockOf } from "./MemberDialog";
import { sideTitle } from "./members";
import { opened } from "./opened";
import { playOf } from "./TacticsEditor";

const MOST_OF_A_KIND = 512;

function figuresOf(side: number, entry: number): string | undefined {
  const { of, mistakes, failure, layout } = inspection.value;
  const isAsInspected =
    JSON.stringify(of?.sides[side]?.members[entry]) ===
    JSON.stringify(scenario.value.sides[side].members[entry]);
  const placed = layout?.creatures.find((one) => one.side === side && one.entry === entry);
  return isAsInspected && !mistakes.length && !failure && placed
    ? `AC ${placed.ac} · ${placed.hp} HP`
    : undefined;
}

function Row({ side, entry }: { side: number; entry: number }): JSX.Element {
  const part = partAt(["sides", side, "members", entry]);
  const member: Member = part.keys;
  const name = memberName(member, scenario.value);
  const character = [ownBlockOf(member), part].find((each) => each?.keys.class);
  const classes = character ? classesOf(character.keys) : [];
  const hasOneLevel = character && (!isMap(character.keys.class) || isCustom(character.keys.class));
  const calling = classes
    .map((each) => memberName({ class: each.class }) + (hasOneLevel ? "" : ` ${each.level}`))
    .join(" / ");
  const mistakes = mistakesOfMember(part);
  const remove = (): void => edit((next) => next.sides[side].members.splice(entry, 1));
  return (
    <li class={mistakes.length ? "wrong" : ""}>
      <button class="name" onClick={() => (opened.value = { dialog: "member", side, entry })}>
        {name}
        <small>
          {[calling !== name && calling, figuresOf(side, entry)].filter(Boolean).join(" · ") || "\u00a0"}
        </small>
      </button>
      {hasOneLevel && (
        <span class="amount">
          <small aria-hidden>level</small>
          <NumberInput
            aria-label={`Level of ${name}`}
            min={1}
            max={MOST_LEVEL}
            value={classes[0].level}
            set={(level) => setKey(character, "level", level)}
          />
        </span>
      )}
      {(!character || member.count !== undefined) && (
        <span class="amount">
          <small aria-hidden>×</small>
          <NumberInput
            aria-label={`Number of ${name}`}
            min={1}
            max={MOST_OF_A_KIND}
            value={member.count ?? 1}
            set={(count) => part.change((keys) => setCount(keys, count))}
          />
        </span>
      )}
      <IconButton icon="remove" label={`Remove ${name}`} onClick={remove} />
      <Mistakes of={mistakes} />
    </li>
  );
}

function SideCard({ side }: { side: number }): JSX.Element {
  const { members, tactics } = scenario.value.sides[side];
  const title = sideTitle(scenario.value, side);
  const mistakes = mistakesUnder(["sides", side]).filter(
    ({ path }) => path[2] !== "members" || (members.length > 0 && path.length === 3),
  );
  const isTuned = isMap(tactics) && Object.keys(tactics).some((key) => key !== "play");
  return (
    <section class={`card side side-${Math.min(side, 2)}`} aria-label={title}>
      <div class="bar">
        <h2>{title}</h2>
        <button
          class="quiet link"
          aria-label={`Name and tactics of ${title}`}
          onClick={() => (opened.value = { dialog: "side", side })}
        >
          Name and tactics
        </button>
      </div>
      <p class="hint">
        Play: {playOf(tactics).toLowerCase()}
        {isTuned && ", with your settings"}
      </p>
      <Mistakes of={mistakes} />
      <ul>
        {members.map((_, entry) => (
          <Row key={entry} side={side} entry={entry} />
        ))}
      </ul>
      {!members.length && <p class="empty">No one is here yet.</p>}
      <div class="adders">
        <button onClick={() => (opened.value = { dialog: "classes", side })}>+ Character</button>
        <button onClick={() => (opened.value = { dialog: "bestiary", side })}>+ Monster</button>
      </div>
    </section>
  );
}

/** Those that no side and no member shows. */
function otherMistakes(): Mistake[] {
  const { sides } = scenario.value;
  const shown = sides.flatMap(({ members }, side) => [
    ...mistakesUnder(["sides", side]),
    ...members.flatMap((_, entry) => mistakesOfMember(partAt(["sides", side, "members", entry]))),
  ]);
  return inspection.value.mistakes.filter((each) => !shown.includes(each));
}

export function Roster(): JSX.Element {
  const others = otherMistakes();
  const isUnfinished = useSlot("unfinishedText").value !== undefined;
  const openText = (): void => void (opened.value = { dialog: "text" });
  return (
    <div class="roster">
      {(others.length > 0 || isUnfinished) && (
        <section class="card wrong" aria-label="Mistakes">
          <h2>To mend</h2>
          {isUnfinished && (
            <p class="mistake">Some text of this fight cannot be read yet, so it is not in use.</p>
          )}
          <Mistakes of={others} />
          <button onClick={openText}>Mend it in the text</button>
        </section>
      )}
      <DayPanel />
      {scenario.value.sides.map((_, side) => (
        <SideCard key={side} side={side} />
      ))}
      <div class="row">
        <button class="quiet link" onClick={() => edit((next) => next.sides.push({ members: [] }))}>
          + Side
        </button>
        <button class="quiet link" onClick={() => (opened.value = { dialog: "rules" })}>
          House rules
        </button>
        <button class="quiet link" onClick={openText}>
          Edit as text
        </button>
      </div>
    </div>
  );
}
