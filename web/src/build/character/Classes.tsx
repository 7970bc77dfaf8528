// A character's classes, each with its level and subclass.
import type { JSX } from "preact";
import { useList } from "../../engine/api";
import type { Keys } from "../../engine/types";
import { IconButton } from "../../shell/Icon";
import { NumberInput } from "../../shell/inputs";
import { titleOf } from "../../shell/words";
import { setOrDrop } from "../../store/scenario";
import { idOf, isMap } from "../../store/tidy";
import { useWords } from "../answers";
import { Labelled, NumberField, numberOf, optionsOf, Select, SelectField } from "../form/fields";
import { ListField } from "../form/ListField";
import { Mistakes } from "../form/Mistakes";
import { inside, mistakesUnder, type Part } from "../form/part";
import { Picker } from "../form/Picker";
import type { RulebookEntry } from "../types";
import { CustomSelect, isCustom } from "./CustomSelect";

type Taken = { class: unknown; level: number; subclass?: unknown };

export const MOST_LEVEL = 20;
const SUBCLASS_LEVEL = 3;

export function classesOf(keys: Keys): Taken[] {
  const isSeveral = isMap(keys.class) && !isCustom(keys.class);
  const pairs = isSeveral ? Object.entries(keys.class as Keys) : [[keys.class, keys.level]];
  const byClass =
    isMap(keys.subclass) && !isCustom(keys.subclass) ? Object.entries(keys.subclass) : undefined;
  return pairs.map(([name, level], place) => ({
    class: name,
    level: numberOf(level) ?? 1,
    subclass: byClass
      ? byClass.find(([key]) => idOf(key) === idOf(name))?.[1]
      : place
        ? undefined
        : keys.subclass,
  }));
}

function writeClasses(keys: Keys, taken: Taken[]): void {
  if (taken.length === 1) {
    Object.assign(keys, { class: taken[0].class, level: taken[0].level });
    return setOrDrop(keys, "subclass", taken[0].subclass);
  }
  const subclasses = taken.filter((each) => each.subclass).map((each) => [each.class, each.subclass]);
  keys.class = Object.fromEntries(taken.map((each) => [each.class, each.level]));
  delete keys.level;
  setOrDrop(keys, "subclass", subclasses.length ? Object.fromEntries(subclasses) : undefined);
}

function OwnClass({ part }: { part: Part }): JSX.Element {
  const abilities = optionsOf(useWords()?.abilities);
  const casting = inside(part, "casting");
  const setCasting = (progression: string): void =>
    part.change((keys) =>
      setOrDrop(keys, "casting", progression && { ability: "int", ...casting.keys, progression }),
    );
  return (
    <div class="form">
      <NumberField part={part} name="hit_die" label="Hit Die" usual={8} />
      <NumberField part={part} name="attacks" label="Attacks" usual={1} />
      <Labelled label="Spellcasting">
        {(control) => (
          <Select
            {...control}
            options={[{ id: "", name: "None" }, ...optionsOf(["full", "half", "pact"])]}
            value={String(casting.keys.progression ?? "")}
            set={setCasting}
          />
        )}
      </Labelled>
      {"casting" in part.keys && (
        <SelectField part={casting} name="ability" label="Casts with" options={abilities} />
      )}
      <ListField part={part} name="saves" label="Saving throws" options={abilities} />
    </div>
  );
}

export function Classes({ part }: { part: Part }): JSX.Element {
  const classes = useList<RulebookEntry>("classes");
  const taken = classesOf(part.keys);
  const write = (next: Taken[]): void => part.change((keys) => writeClasses(keys, next));
  const untaken = classes.filter(({ id }) => !taken.some((each) => idOf(each.class) === id));
  const isOwn = isCustom(part.keys.class);

  const row = (one: Taken, place: number): JSX.Element => {
    const entry = classes.find(({ id }) => id === idOf(one.class));
    const name = entry?.name ?? titleOf(String(one.class));
    const of = taken.length > 1 ? `${name} ` : "";
    const set = (change: Partial<Taken>): void => write(taken.with(place, { ...one, ...change }));
    const options = classes.filter((each) => each === entry || untaken.includes(each));
    const setClass = (chosen: unknown): void =>
      set({ class: chosen, subclass: isCustom(one.subclass) ? one.subclass : undefined });
    return (
      <li key={place} class="class-row">
        {taken.length === 1 ? (
          <CustomSelect label="Class" options={options} value={one.class} mistakes={[]} set={setClass} />
        ) : (
          <Labelled label={place ? `Class ${place + 1}` : "First class"}>
            {(control) => <Select {...control} options={options} value={String(one.class)} set={setClass} />}
          </Labelled>
        )}
        <Labelled label={of ? `${of}level` : "Level"}>
          {(control) => (
            <NumberInput
              {...control}
              min={1}
              max={MOST_LEVEL}
              value={one.level}
              set={(level) => set({ level })}
            />
          )}
        </Labelled>
        {(one.level >= SUBCLASS_LEVEL || Boolean(one.subclass)) && (
          <CustomSelect
            label={of ? `${of}subclass` : "Subclass"}
            options={[
              { id: "", name: one.level < SUBCLASS_LEVEL ? "None yet" : (entry?.subclass?.name ?? "None") },
            ]}
            value={one.subclass}
            mistakes={[]}
            set={(subclass) => set({ subclass })}
          />
        )}
        {taken.length > 1 && (
          <IconButton
            icon="remove"
            label={`Remove the ${name} levels`}
            onClick={() => write(taken.toSpliced(place, 1))}
          />
        )}
      </li>
    );
  };
  const mistakes = (isOwn ? ["level", "subclass"] : ["class", "level", "subclass"]).flatMap((key) =>
    mistakesUnder([...part.path, key]),
  );
  return (
    <div class="wide">
      <ul>{taken.map(row)}</ul>
      <Mistakes of={mistakes} />
      {isOwn ? (
        <OwnClass part={inside(part, "class")} />
      ) : (
        <div class="chips">
          <Picker
            label="classes"
            button="+ Another class"
            options={untaken}
            pick={(id) => write([...taken, { class: id, level: 1 }])}
          />
        </div>
      )}
    </div>
  );
}
