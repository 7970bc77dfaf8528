// Everything about one member of a side, beside what the engine makes of it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, problemOf, useList } from "../engine/api";
import type { Entry, Keys } from "../engine/types";
import { Dialog } from "../shell/Dialog";
import { TextInput } from "../shell/inputs";
import { tell, warn } from "../shell/messages";
import { Switch } from "../shell/Switch";
import { edit, scenario } from "../store/current";
import { freeName, idOfDefinition, placeOfCreature, renamed } from "../store/definitions";
import { shelve } from "../store/library";
import { setAt } from "../store/paths";
import { memberName } from "../store/scenario";
import { idOf, isMap, withPlainKeys } from "../store/tidy";
import type { Member, Mistake } from "../store/types";
import { useAnswer } from "./answers";
import { CHARACTER_FIELDS, CharacterEditor } from "./character/CharacterEditor";
import { CREATURE_FIELDS, CreatureEditor } from "./creature/CreatureEditor";
import { Sheet, useDescribed } from "./creature/Sheet";
import { Features, STARTERS } from "./form/Features";
import { Labelled, mistakesOfKey, NumberField, Section, TextField, TickField } from "./form/fields";
import { ListField } from "./form/ListField";
import { Mistakes } from "./form/Mistakes";
import { keyOf, mistakesUnder, partAt, type Part } from "./form/part";
import { TextEditor } from "./form/TextEditor";
import { creatureToKeep, giveOwnBlock, renameCreature, takenAnywhere, takenIn } from "./members";
import { closeDialog } from "./opened";
import { TacticsEditor } from "./TacticsEditor";
import type { Beast } from "./types";

type Tab = "Character" | "Stat block" | "In this fight" | "As text";

const STATE_FIELDS = [
  "current_hp",
  "temp_hp",
  "exhaustion",
  "initiative_roll",
  "hidden",
  "surprised",
  "in_lair",
  "conditions",
  "precast",
  "tactics",
];
const VARIATION_FIELDS = ["name", "hp", "ac", "gains"];

const complain = (error: unknown): void => warn(problemOf(error));

/** The stat block that a member uses, if it is one of the fight's own. */
export function ownBlockOf(member: Member): Part | undefined {
  const place = member.creature ? placeOfCreature(scenario.value, member.creature) : -1;
  return place < 0 ? undefined : partAt(["creatures", place]);
}

export function mistakesOfMember(member: Part): Mistake[] {
  const block = ownBlockOf(member.keys);
  return [...mistakesUnder(member.path), ...(block ? mistakesUnder(block.path) : [])];
}

/** What a member may lay over its stat block. */
function Variation({ member, built }: { member: Part; built?: Beast }): JSX.Element {
  return (
    <>
      <Section title="Unlike others of its kind">
        <TextField part={member} name="name" label="Name" usual={built?.name} />
        <NumberField part={member} name="hp" label="Hit Points" usual={built?.hp} />
        <NumberField part={member} name="ac" label="Armor Class" usual={built?.ac} />
      </Section>
      <Features part={member} name="gains" label="More features" starter={STARTERS.trait} />
    </>
  );
}

function InThisFight({ member, side, built }: { member: Part; side: number; built?: Beast }): JSX.Element {
  const conditions = useList<Entry>("conditions").filter(({ id }) => id !== "exhaustion");
  const block = ownBlockOf(member.keys)?.keys;
  const features = built?.features ?? [];
  const spells = features.filter(({ kind }) => kind === "spell");
  return (
    <>
      <Section title="As the fight starts">
        <NumberField
          part={member}
          name="current_hp"
          label="Hit Points left"
          usual={member.keys.hp ?? built?.hp}
        />
        <NumberField part={member} name="temp_hp" label="Temporary HP" usual={0} />
        <NumberField part={member} name="exhaustion" label="Exhaustion" usual={0} />
        <NumberField part={member} name="initiative_roll" label="Initiative count" usual="rolled" />
        <NumberField part={member} name="hidden" label="Hidden, with this DC" usual="not hidden" />
        <TickField
          part={member}
          name="surprised"
          label="Surprised"
          usual={scenario.value.sides[side].surprised === true}
        />
        {features.some(({ kind }) => /^(lair|legendary)/.test(kind)) && (
          <TickField
            part={member}
            name="in_lair"
            label="In its lair"
            usual={Boolean(block?.in_lair ?? block?.lair_actions)}
          />
        )}
        <ListField part={member} name="conditions" label="Conditions" options={conditions} />
        {(spells.length > 0 || "precast" in member.keys) && (
          <ListField
            part={member}
            name="precast"
            label="Has already cast, beside its usual spells"
            options={spells}
          />
        )}
      </Section>
      <TacticsEditor owner={member} side={side} />
      {block && <Variation member={member} built={built} />}
    </>
  );
}

function BlockName({ block }: { block: Part }): JSX.Element {
  const isTaken = useAnswer(scenario.value.creatures?.map(idOfDefinition), async () => ({
    test: await takenIn(scenario.value),
  }));
  const rename = (name: string): void => {
    if (name)
      edit((next) => renameCreature(next, Number(block.path[1]), name, isTaken?.test ?? (() => true)));
  };
  return (
    <Labelled label="Name" mistakes={mistakesOfKey({ part: block, name: "name", label: "" })}>
      {(control) => <TextInput {...control} value={String(block.keys.name ?? "")} set={rename} />}
    </Labelled>
  );
}

async function editACopy(side: number, entry: number): Promise<void> {
  const id = scenario.value.sides[side].members[entry].creature;
  const { creature } = await call<{ creature: Keys }>("definition", { id });
  const isTaken = await takenAnywhere(scenario.value);
  edit((next) => giveOwnBlock(next, next.sides[side].members[entry], creature, isTaken));
}

/** It never takes a built-in creature's name. One of the library's with its name is replaced. */
async function keep(part: Part, name: string): Promise<void> {
  const isBuiltIn = await takenIn({ sides: [] });
  const isOfThisFight = (key: string): boolean =>
    part.path[0] === "sides" && !CHARACTER_FIELDS.includes(key) && !CREATURE_FIELDS.includes(key);
  const block = renamed(
    Object.fromEntries(Object.entries(part.keys).filter(([key]) => !isOfThisFight(key))),
    freeName(name, isBuiltIn),
  );
  const others = scenario.value.creatures?.filter((each) => idOfDefinition(each) !== idOf(name));
  const creature = creatureToKeep(block, { ...scenario.value, creatures: others });
  if (await shelve("creatures", [creature]))
    tell(`${creature.name} is in the library, and in the search for monsters.`);
}

function AsText({ part, label }: { part: Part; label: string }): JSX.Element {
  const keepText = (_: string, read: unknown, group: object): void => {
    if (isMap(read)) edit((next) => setAt(next, part.path, withPlainKeys(read)), group);
  };
  return (
    <div class="labelled">
      <span>{label}</span>
      <TextEditor label={label} value={part.keys} onChange={keepText} />
    </div>
  );
}

export function MemberDialog({ side, entry }: { side: number; entry: number }): JSX.Element {
  const member = partAt(["sides", side, "members", entry]);
  const block = ownBlockOf(member.keys);
  const edited = member.keys.creature ? block : member;
  const first: Tab = edited && (edited.keys.class || !member.keys.creature) ? "Character" : "Stat block";
  const [chosen, setChosen] = useState<Tab>();
  const tab = chosen === "In this fight" || chosen === "As text" ? chosen : first;
  const described = useDescribed(member.keys, scenario.value);
  const name = memberName(member.keys, scenario.value);

  const tabOf = (mistake: Mistake): Tab | undefined => {
    const owner = mistake.path[0] === "sides" ? member : block!;
    const key = keyOf(mistake, owner);
    if (owner === edited && (first === "Character" ? CHARACTER_FIELDS : CREATURE_FIELDS).includes(key))
      return first;
    if (!edited && VARIATION_FIELDS.includes(key)) return first;
    return owner === member && [...STATE_FIELDS, ...VARIATION_FIELDS].includes(key)
      ? "In this fight"
      : undefined;
  };
  const mistakes = mistakesOfMember(member);
  const sheet = described ? (
    <Sheet {...described} />
  ) : (
    mistakes.length > 0 && <p class="hint">Its sheet shows once its mistakes are mended.</p>
  );
  const editor = edited && (
    <>
      <div class="form name-row">
        {block ? (
          <BlockName block={block} />
        ) : (
          <TextField part={member} name="name" label="Name" usual={name} />
        )}
        <button
          onClick={() =>
            keep(
              edited,
              memberName(block ? { creature: member.keys.creature as string } : member.keys, scenario.value),
            ).catch(complain)
          }
        >
          Keep in the library
        </button>
      </div>
      {first === "Character" ? (
        <CharacterEditor part={edited} built={described?.entry} />
      ) : (
        <CreatureEditor part={edited} built={described?.entry} />
      )}
    </>
  );
  const builtIn = (
    <>
      <Variation member={member} built={described?.entry} />
      {described && (
        <Section title="Everything else">
          <p class="wide">This creature is built in. A copy of your own can have any numbers and features.</p>
          <button class="primary" onClick={() => editACopy(side, entry).catch(complain)}>
            Edit a copy
          </button>
        </Section>
      )}
    </>
  );
  return (
    <Dialog title={name} size="large" showsOdds onClose={closeDialog}>
      <div class="with-sheet">
        <div>
          <Switch
            label="Parts"
            names={[first, "In this fight", "As text"]}
            chosen={tab}
            choose={setChosen}
            marked={mistakes.flatMap((each) => tabOf(each) ?? [])}
          />
          <Mistakes of={mistakes.filter((each) => tab === "As text" || !tabOf(each))} />
          {tab === first && (editor ?? builtIn)}
          {tab === "In this fight" && <InThisFight member={member} side={side} built={described?.entry} />}
          {tab === "As text" && <AsText part={member} label="Its place in this fight" />}
          {tab === "As text" && block && <AsText part={block} label="Its stat block" />}
        </div>
        <section class="sheet-holder" aria-label="Sheet" tabIndex={0}>
          {sheet}
        </section>
      </div>
    </Dialog>
  );
}
