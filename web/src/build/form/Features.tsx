// A list of features. Each is a building block with a form, or text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useList } from "../../engine/api";
import type { Keys } from "../../engine/types";
import { IconButton } from "../../shell/Icon";
import { TextInput } from "../../shell/inputs";
import { titleOf } from "../../shell/words";
import { setOrDrop } from "../../store/scenario";
import { idOf, isMap, listOf } from "../../store/tidy";
import { valueOfText } from "../answers";
import type { BuildingBlock, Parameter } from "../types";
import { Labelled, type KeyProps } from "./fields";
import { isUnfinishedText, Mistakes } from "./Mistakes";
import { keyOf, mistakesUnder, type Part } from "./part";
import { Picker } from "./Picker";
import { TextEditor } from "./TextEditor";

/** What any block takes, beside its own parameters. */
const COMMON: Parameter[] = [
  { name: "uses", required: false, default: "no limit" },
  { name: "recovers", required: false, default: "long" },
  { name: "spends", required: false },
];

function inOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inOneLine).join(", ")}]`;
  if (!isMap(value)) return String(value ?? "");
  return `{${Object.entries(value)
    .map(([key, each]) => `${key}: ${inOneLine(each)}`)
    .join(", ")}}`;
}

async function valueOfLine(text: string): Promise<unknown> {
  if (/^[[{]/.test(text)) return valueOfText(text).catch(() => text);
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

async function exampleOf(block: BuildingBlock): Promise<Keys> {
  const feature: Keys = { name: block.name, block: block.id };
  for (const { name, example } of block.parameters) if (example) feature[name] = await valueOfLine(example);
  return feature;
}

function BlockForm({ part, block }: { part: Part; block: BuildingBlock }): JSX.Element {
  const isOwn = ({ name }: Parameter): boolean => block.parameters.some((each) => each.name === name);
  const parameters = [
    { name: "name", required: true },
    ...block.parameters,
    ...COMMON.filter((each) => !isOwn(each)),
  ];
  const [typed] = useState<Record<string, string>>({});
  const set = async (name: string, text: string): Promise<void> => {
    typed[name] = text;
    const value = name === "name" ? text : await valueOfLine(text);
    if (typed[name] === text) part.change((keys) => setOrDrop(keys, name, value));
  };
  const elsewhere = mistakesUnder(part.path).filter(
    (each) => !parameters.some(({ name }) => name === keyOf(each, part)),
  );
  return (
    <div class="form">
      <p class="hint wide">{block.about}</p>
      {parameters.map((parameter: Parameter) => (
        <Labelled
          key={parameter.name}
          label={titleOf(parameter.name).replace(/^(Dc|Hp)$/, (word) => word.toUpperCase())}
          mistakes={mistakesUnder([...part.path, parameter.name])}
        >
          {(control) => (
            <TextInput
              {...control}
              value={inOneLine(part.keys[parameter.name])}
              placeholder={parameter.default ?? parameter.example}
              set={(text) => void set(parameter.name, text)}
            />
          )}
        </Labelled>
      ))}
      <div class="wide">
        <Mistakes of={elsewhere} />
      </div>
    </div>
  );
}

function nameOf(feature: unknown): string {
  if (isUnfinishedText(feature)) return feature.match(/name: *([^,\n}]+)/)?.[1] ?? "Unfinished";
  if (!isMap(feature)) return titleOf(String(feature)) || "Empty";
  return String(feature.name ?? titleOf(String(feature.id ?? feature.block ?? Object.values(feature)[0])));
}

/** `starter` is what a feature written as text begins as. */
export function Features({ part, name, label, starter }: KeyProps & { starter: Keys }): JSX.Element {
  const blocks = useList<BuildingBlock>("blocks");
  const [opened, setOpened] = useState<{ place: number; asText?: boolean }>();
  const features = listOf(part.keys[name]);
  const changeList = (change: (list: unknown[]) => void, group?: unknown): void =>
    part.change((keys) => {
      const list = listOf(keys[name]);
      change(list);
      setOrDrop(keys, name, list.length ? list : undefined);
    }, group);
  const add = (feature: Keys): void => {
    const names = features.map(nameOf);
    let free = String(feature.name);
    for (let number = 2; names.includes(free); number++) free = `${feature.name} ${number}`;
    changeList((list) => list.push({ ...feature, name: free }));
    setOpened({ place: features.length });
  };
  const remove = (place: number): void => {
    setOpened(undefined);
    changeList((list) => list.splice(place, 1));
  };

  const row = (feature: unknown, place: number): JSX.Element => {
    const path = Array.isArray(part.keys[name]) ? [...part.path, name, place] : [...part.path, name];
    const block = isMap(feature) ? blocks.find(({ id }) => id === idOf(feature.block)) : undefined;
    const isOpen = opened?.place === place;
    const hasForm = isOpen && block && !opened.asText;
    const change: Part["change"] = (inner) => changeList((list) => inner(list[place] as Keys));
    return (
      <li key={place} class={mistakesUnder(path).length ? "feature wrong" : "feature"}>
        <div class="bar">
          <button
            class="name"
            aria-expanded={isOpen}
            onClick={() => setOpened(isOpen ? undefined : { place, asText: !block })}
          >
            {nameOf(feature)}
            {isMap(feature) && Boolean(feature.missing) && (
              <small class="warning">Not run: {String(feature.missing)}</small>
            )}
          </button>
          {hasForm && (
            <button class="quiet link" onClick={() => setOpened({ place, asText: true })}>
              Edit as text
            </button>
          )}
          <IconButton icon="remove" label={`Remove ${nameOf(feature)}`} onClick={() => remove(place)} />
        </div>
        {hasForm && <BlockForm part={{ path, keys: feature as Keys, change }} block={block} />}
        {isOpen && !hasForm && (
          <TextEditor
            label="The feature as text"
            value={feature}
            onChange={(text, read, group) => {
              setOpened((now) => (now?.place === place ? { place, asText: true } : now));
              changeList((list) => (list[place] = isMap(read) ? read : text), group);
            }}
          />
        )}
        {!hasForm && !(isOpen && isUnfinishedText(feature)) && <Mistakes of={mistakesUnder(path)} />}
      </li>
    );
  };
  return (
    <fieldset>
      <legend>{label}</legend>
      <ul>{features.map(row)}</ul>
      <div class="chips">
        <button class="add" onClick={() => add(starter)}>
          + Write one
        </button>
        <Picker
          label="building blocks"
          button="+ Building block"
          options={blocks.map(({ id, name, about }) => ({ id, name, hint: about }))}
          pick={(id) => void exampleOf(blocks.find((each) => each.id === id)!).then(add)}
        />
      </div>
    </fieldset>
  );
}

export const STARTERS = {
  trait: { name: "Thick Hide", modifiers: { resistance: "cold" } },
  action: { name: "Strike", attack: "melee", to_hit: 4, reach: 5, damage: "1d8+2 slashing" },
  bonusAction: { name: "Mend", target: "self", uses: 1, do: { heal: "1d10" } },
  reaction: { name: "Parry", block: "raise-ac-when-hit", amount: 2 },
};
