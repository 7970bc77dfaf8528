import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, problemOf, useList } from "../engine/api";
import { setOrDrop } from "../store/scenario";
import type { Entry, Keys } from "../engine/types";
import type { Member } from "../store/types";
import { titleOf } from "../shell/words";

type Props = { member: Member; change: (change: (member: Member) => void) => void };
type Setter<Value> = { label: string; value: Value; set: (value: Value) => void };

const LISTS = ["weapons", "masteries", "feats", "skills", "expertise", "spells", "items"];
const CHOICES = [
  "name",
  "class",
  "level",
  "subclass",
  "species",
  "background",
  "armor",
  "shield",
  "abilities",
  "choices",
  "override",
  ...LISTS,
];

function Pick({ label, kind, value, set }: Setter<string> & { kind: string }): JSX.Element {
  const entries = useList<Entry>(kind).filter(({ id }) => id !== "shield");
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => set(event.currentTarget.value)}>
        {kind === "armor" && <option value="none">None</option>}
        {!entries.some(({ id }) => id === value) && value !== "none" && (
          <option value={value}>{titleOf(value)}</option>
        )}
        {entries.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Entries such as {custom: NAME} are kept as they are. */
function Words({ label, value, set }: Setter<unknown[]>): JSX.Element {
  const words = value.filter((each) => typeof each === "string");
  const others = value.filter((each) => typeof each !== "string");
  return (
    <label class="wide">
      {titleOf(label)}
      <textarea
        rows={Math.ceil((words.join(", ").length + 1) / 80)}
        key={words.join()}
        defaultValue={words.join(", ")}
        onChange={(event) =>
          set([
            ...event.currentTarget.value
              .split(",")
              .map((word) => word.trim())
              .filter(Boolean),
            ...others,
          ])
        }
      />
    </label>
  );
}

export function CharacterEditor({ member, change }: Props): JSX.Element {
  const [built, setBuilt] = useState<{ keys: Keys; sheet: string }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const choices = Object.fromEntries(Object.entries(member).filter(([key]) => CHOICES.includes(key)));
    const build = async (): Promise<void> => {
      const { file, sheet } = await call<{ file: string; sheet: string }>("character", { choices });
      const { value } = await call<{ value: { creatures: Keys[] } }>("read", { text: file });
      setBuilt({ keys: value.creatures[0], sheet });
      setProblem("");
    };
    build().catch((error) => setProblem(problemOf(error)));
  }, [JSON.stringify(member)]);

  const keys = { ...built?.keys, ...member };
  const set =
    (key: string) =>
    (value: unknown): void =>
      change((next) => setOrDrop(next, key, value));
  const setPart = (key: string, part: string, value: unknown): void =>
    change((next) => (next[key] = { ...(next[key] as Keys), [part]: value }));
  const partsOf = (key: string): [string, unknown][] =>
    Object.entries({ ...(built?.keys[key] as Keys), ...(member[key] as Keys) });
  const reset = (): void =>
    change((next) =>
      CHOICES.filter((key) => !["name", "class", "level"].includes(key)).forEach((key) => delete next[key]),
    );
  return (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="form">
        <label>
          Name
          <input value={member.name ?? ""} onChange={(event) => set("name")(event.currentTarget.value)} />
        </label>
        <Pick label="Species" kind="species" value={String(keys.species ?? "")} set={set("species")} />
        <Pick
          label="Background"
          kind="backgrounds"
          value={String(keys.background ?? "")}
          set={set("background")}
        />
        <Pick label="Armor" kind="armor" value={String(keys.armor ?? "none")} set={set("armor")} />
        <div class="scores wide">
          {partsOf("abilities").map(([ability, score]) => (
            <label key={ability}>
              {ability.toUpperCase()}
              <input
                type="number"
                min={1}
                max={30}
                value={Number(score)}
                onChange={(event) => setPart("abilities", ability, event.currentTarget.valueAsNumber)}
              />
            </label>
          ))}
        </div>
        {LISTS.map((key) => (
          <Words key={key} label={key} value={[keys[key] ?? []].flat()} set={set(key)} />
        ))}
        {partsOf("choices").map(([key, picks]) => (
          <Words
            key={key}
            label={key}
            value={[picks].flat()}
            set={(value) => setPart("choices", key, value)}
          />
        ))}
        <div class="row wide">
          <label class="tick">
            <input
              type="checkbox"
              checked={Boolean(keys.shield)}
              onChange={(event) => set("shield")(event.currentTarget.checked)}
            />
            Shield
          </label>
          <label class="tick">
            <input
              type="checkbox"
              checked={Boolean(keys.override)}
              onChange={(event) => set("override")(event.currentTarget.checked || undefined)}
            />
            Allow what the rules forbid
          </label>
          <button onClick={reset}>Back to the defaults</button>
        </div>
      </div>
      <pre>{built?.sheet}</pre>
    </>
  );
}
