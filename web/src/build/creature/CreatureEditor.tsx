// A stat block: its numbers by a form, and its features as text.
import type { JSX } from "preact";
import { useList } from "../../engine/api";
import type { Entry, Keys } from "../../engine/types";
import { TextInput } from "../../shell/inputs";
import { ABILITY_NAMES, titleOf } from "../../shell/words";
import { setOrDrop } from "../../store/scenario";
import { listOf } from "../../store/tidy";
import { useWords } from "../answers";
import { useSpellOptions } from "../character/CharacterEditor";
import { Features, STARTERS } from "../form/Features";
import { Labelled, NumberField, optionsOf, Section, SelectField, TextField, TickField } from "../form/fields";
import { ListField } from "../form/ListField";
import { Mistakes } from "../form/Mistakes";
import { inside, mistakesUnder, setKey, type Part } from "../form/part";
import { TextEditor } from "../form/TextEditor";
import type { Beast } from "../types";

const SECTIONS: [key: string, label: string, starter: Keys][] = [
  ["traits", "Traits", STARTERS.trait],
  ["actions", "Actions", STARTERS.action],
  ["bonus_actions", "Bonus Actions", STARTERS.bonusAction],
  ["reactions", "Reactions", STARTERS.reaction],
  ["legendary_actions", "Legendary Actions", STARTERS.action],
  ["lair_actions", "Lair Actions", STARTERS.action],
];
const DEFENSES = {
  resistances: "Resistances",
  vulnerabilities: "Vulnerabilities",
  damage_immunities: "Immunities",
};
const RATINGS = ["0", "1/8", "1/4", "1/2", ...Array.from({ length: 30 }, (_, index) => String(index + 1))];

/** The keys that have a field here. */
export const CREATURE_FIELDS = [
  ...[
    "name",
    "size",
    "type",
    "cr",
    "ac",
    "hp",
    "hit_dice",
    "initiative_bonus",
    "player",
    "abilities",
    "saves",
  ],
  ...[
    "speed",
    "senses",
    "condition_immunities",
    "multiattack",
    "legendary_uses",
    "spellcasting",
    "slots",
    "spells",
  ],
  ...Object.keys(DEFENSES),
  ...SECTIONS.map(([key]) => key),
];

function Multiattack({ part }: { part: Part }): JSX.Element {
  const plan = part.keys.multiattack;
  const keep = (text: string, read: unknown, group: object): void =>
    part.change((keys) => setOrDrop(keys, "multiattack", read ?? text), group);
  if (plan === undefined || typeof plan === "number")
    return <NumberField part={part} name="multiattack" label="Attacks a turn" usual={1} />;
  return (
    <div class="labelled wide">
      <span>Multiattack: how many of each</span>
      <TextEditor label="Multiattack" value={plan} onChange={keep} />
      <Mistakes of={mistakesUnder([...part.path, "multiattack"])} />
    </div>
  );
}

function Spellcasting({ part }: { part: Part }): JSX.Element {
  const casting = inside(part, "spellcasting");
  const abilities = Object.entries(ABILITY_NAMES).map(([id, name]) => ({ id, name }));
  const setSlots = (text: string): void => setKey(part, "slots", text.match(/\d+/g)?.map(Number));
  return (
    <Section title="Spellcasting">
      <SelectField
        part={casting}
        name="ability"
        label="Casts with"
        options={[{ id: "", name: "Nothing" }, ...abilities]}
      />
      <NumberField part={casting} name="dc" label="Spell save DC" />
      <NumberField part={casting} name="to_hit" label="Spell attack bonus" />
      <Labelled label="Slots, from level 1" mistakes={mistakesUnder([...part.path, "slots"])}>
        {(control) => (
          <TextInput
            {...control}
            value={listOf(part.keys.slots).join(", ")}
            placeholder="such as 4, 3, 2"
            set={setSlots}
          />
        )}
      </Labelled>
      <ListField part={part} name="spells" label="Spells" options={useSpellOptions([])} />
      <div class="wide">
        <Mistakes
          of={mistakesUnder(casting.path).filter(({ path }) => path.length === casting.path.length)}
        />
      </div>
    </Section>
  );
}

export function CreatureEditor({ part, built }: { part: Part; built?: Beast }): JSX.Element | null {
  const words = useWords();
  const conditions = useList<Entry>("conditions");
  if (!words) return null;
  const numbers = (
    group: Part,
    names: string[],
    label: (name: string) => string,
    usual?: Keys,
  ): JSX.Element[] =>
    names.map((name) => (
      <NumberField key={name} part={group} name={name} label={label(name)} usual={usual?.[name]} />
    ));
  return (
    <>
      <Section title="Basics">
        <SelectField part={part} name="size" label="Size" options={optionsOf(words.sizes)} usual="medium" />
        <SelectField part={part} name="type" label="Type" options={optionsOf(words.types)} usual="humanoid" />
        <SelectField
          part={part}
          name="cr"
          label="Challenge Rating"
          options={[{ id: "", name: "None" }, ...optionsOf(RATINGS)]}
        />
        <NumberField part={part} name="initiative_bonus" label="Initiative" usual={built?.initiative_bonus} />
        <NumberField part={part} name="ac" label="Armor Class" />
        <NumberField part={part} name="hp" label="Hit Points" />
        <TextField part={part} name="hit_dice" label="Hit Dice" />
        <TickField part={part} name="player" label="Makes death saves" />
      </Section>
      <Section title="Ability scores" layout="scores">
        {numbers(inside(part, "abilities"), words.abilities, (name) => ABILITY_NAMES[name], built?.abilities)}
        {numbers(inside(part, "saves"), words.abilities, (name) => `${titleOf(name)} save`, built?.saves)}
      </Section>
      <Section title="Speed and senses, in feet" layout="scores">
        {numbers(inside(part, "speed", "walk"), words.speeds, titleOf, built?.speed)}
        {numbers(inside(part, "senses"), words.senses, titleOf)}
      </Section>
      <Section title="Attacks">
        <Multiattack part={part} />
        <NumberField part={part} name="legendary_uses" label="Legendary Actions" usual={0} />
      </Section>
      {SECTIONS.map(([name, label, starter]) => (
        <Features key={name} part={part} name={name} label={label} starter={starter} />
      ))}
      <Section title="Defenses">
        {Object.entries(DEFENSES).map(([name, label]) => (
          <ListField
            key={name}
            part={part}
            name={name}
            label={label}
            options={optionsOf(words.damage_types)}
          />
        ))}
        <ListField
          part={part}
          name="condition_immunities"
          label="Condition immunities"
          options={conditions}
        />
      </Section>
      <Spellcasting part={part} />
    </>
  );
}
