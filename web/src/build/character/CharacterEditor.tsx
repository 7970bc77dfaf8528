import type { JSX } from "preact";
import { useList } from "../../engine/api";
import type { Entry, Keys } from "../../engine/types";
import { ABILITY_NAMES, titleOf } from "../../shell/words";
import { scenario } from "../../store/current";
import { idOfDefinition, nameOfDefinition } from "../../store/definitions";
import { idOf, isMap, listOf } from "../../store/tidy";
import { useWords } from "../answers";
import { Features, STARTERS } from "../form/Features";
import { mistakesOfKey, NumberField, Section, SelectField, TickField, type Option } from "../form/fields";
import { ListField, nameAmong } from "../form/ListField";
import { Mistakes } from "../form/Mistakes";
import { inside, mistakesUnder, setKey, type Part } from "../form/part";
import type { Beast, RulebookEntry, Spell } from "../types";
import { Classes, classesOf } from "./Classes";
import { CustomSelect } from "./CustomSelect";
import { Gear } from "./Gear";
import { CHOICE_KEYS, useSettled } from "./settled";

/** The keys that have a field here. */
export const CHARACTER_FIELDS = ["name", "class", "level", "hp", "ac", "gains", ...CHOICE_KEYS];

const SUPPORT: Record<string, string> = {
  partial: "runs in part",
  none: "not run",
  no_combat_effect: "nothing in a fight",
};

/** Those of its classes come first, by level, and the fight's own before them. */
export function useSpellOptions(classes: string[]): Option[] {
  const isOnItsList = (spell: Spell): boolean => spell.classes.some((each) => classes.includes(each));
  const spells = useList<Spell>("spells").toSorted(
    (a, b) => Number(isOnItsList(b)) - Number(isOnItsList(a)) || a.level - b.level,
  );
  const hintOf = (spell: Spell): string =>
    [
      spell.level ? `level ${spell.level}` : "cantrip",
      classes.length && !isOnItsList(spell) && "another class's",
      SUPPORT[spell.support],
    ]
      .filter(Boolean)
      .join(" · ");
  const own = (scenario.value.spells ?? []).filter(isMap);
  return [
    ...own.map((each) => ({ id: idOfDefinition(each), name: nameOfDefinition(each), hint: "your own" })),
    ...spells.map((spell) => ({ id: spell.id, name: spell.name, hint: hintOf(spell) })),
  ];
}

/** Every pick that a class, a species, a feat or an item has brought. */
function Choices({ part, settled }: { part: Part; settled: Keys }): JSX.Element | null {
  const entries = [
    ...useList<RulebookEntry>("classes"),
    ...useList<RulebookEntry>("species"),
    ...useList<RulebookEntry>("feats"),
    ...useList<RulebookEntry>("items"),
  ];
  const spells = useList<Spell>("spells");
  const offered: Record<string, string[]> = Object.assign({}, ...entries.map(({ choices }) => choices));
  const choices = inside(part, "choices");
  const usual = (settled.choices ?? {}) as Keys;
  const names = Object.keys({ ...usual, ...choices.keys });
  if (!names.length) return null;
  return (
    <Section title="Choices">
      {names.map((name) => {
        const options = (offered[idOf(name)] ?? []).map((id) => ({ id, name: nameAmong(spells, id) }));
        const props = { part: choices, name, label: titleOf(name), options };
        const isSingle = listOf(usual[name]).length === 1 && listOf(choices.keys[name]).length <= 1;
        return isSingle && !mistakesOfKey(props).length && name !== "invocations" ? (
          <SelectField key={name} {...props} usual={usual[name]} />
        ) : (
          <ListField key={name} {...props} usual={usual[name] ?? []} />
        );
      })}
    </Section>
  );
}

/** `built` is the character as the engine has it, if it has no mistake. */
export function CharacterEditor({ part, built }: { part: Part; built?: Beast }): JSX.Element {
  const settled = useSettled(part.keys);
  const abilities = useWords()?.abilities ?? [];
  const skills = useList<Entry>("skills");
  const feats = useList<Entry>("feats");
  const spells = useSpellOptions(classesOf(part.keys).map((each) => idOf(each.class)));
  const origins = { species: useList<Entry>("species"), background: useList<Entry>("backgrounds") };
  const scores = inside(part, "abilities");
  const reset = (): void => part.change((keys) => CHOICE_KEYS.forEach((key) => delete keys[key]));
  return (
    <>
      <Section title="Class and origin">
        <Classes part={part} />
        {Object.entries(origins).map(([name, options]) => (
          <CustomSelect
            key={name}
            label={titleOf(name)}
            options={options}
            value={part.keys[name] ?? settled[name]}
            mistakes={mistakesUnder([...part.path, name])}
            set={(value) => setKey(part, name, value)}
          />
        ))}
        <NumberField part={part} name="hp" label="Hit Points" usual={built?.hp} />
        <NumberField part={part} name="ac" label="Armor Class" usual={built?.ac} />
      </Section>
      <Section title="Ability scores" layout="scores">
        {abilities.map((name) => (
          <NumberField
            key={name}
            part={scores}
            name={name}
            label={ABILITY_NAMES[name]}
            usual={(settled.abilities as Keys)?.[name]}
          />
        ))}
      </Section>
      <Mistakes
        of={mistakesUnder(scores.path).filter(({ path }) => !abilities.includes(String(path.at(-1))))}
      />
      <Gear part={part} settled={settled} />
      <Section title="Spells, feats and skills">
        <ListField
          part={part}
          name="spells"
          label="Spells"
          options={spells}
          usual={settled.spells ?? []}
          mayBeCustom
        />
        <ListField
          part={part}
          name="feats"
          label="Feats"
          options={feats}
          usual={settled.feats ?? []}
          mayRepeat
          mayBeCustom
        />
        {!isMap(part.keys.skills) && (
          <ListField part={part} name="skills" label="Skills" options={skills} usual={settled.skills ?? []} />
        )}
        <ListField
          part={part}
          name="expertise"
          label="Expertise"
          options={skills}
          usual={settled.expertise ?? []}
        />
      </Section>
      <Choices part={part} settled={settled} />
      <Features part={part} name="gains" label="Features of your own" starter={STARTERS.trait} />
      <p class="hint">
        A subclass, feat or item of your own does nothing until a feature here says what it does.
      </p>
      <div class="bar">
        <TickField part={part} name="override" label="Allow what the rules forbid" />
        <button onClick={reset}>Back to the usual choices</button>
      </div>
    </>
  );
}
