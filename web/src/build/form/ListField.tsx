import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../shell/Icon";
import { titleOf } from "../../shell/words";
import { idOf, isMap, listOf } from "../../store/tidy";
import { mistakesOfKey, type KeyProps, type Option } from "./fields";
import { Mistakes } from "./Mistakes";
import { setKey } from "./part";
import { Picker } from "./Picker";

type Props = KeyProps & {
  options: Option[];
  /** What holds until the list is changed. Without it, an empty list is left out. */
  usual?: unknown;
  mayRepeat?: boolean;
  mayBeCustom?: boolean;
  /** What an entry shows in place of its name. */
  show?: (entry: string, replace: (entry: string) => void) => ComponentChildren;
  /** The first is special, and any can be made the first with a button of this label. */
  toFront?: (name: string) => string;
};

export function nameAmong(options: Option[], entry: unknown): string {
  if (isMap(entry) && "custom" in entry) return `${entry.custom} (your own)`;
  const text = String(isMap(entry) ? Object.values(entry)[0] : entry);
  return options.find(({ id }) => id === idOf(text))?.name ?? titleOf(text);
}

/** A list of names, each picked from the options. */
export function ListField(props: Props): JSX.Element {
  const { part, name, label, options, usual, mayRepeat, mayBeCustom, show, toFront } = props;
  const id = useId();
  const entries = listOf(part.keys[name] ?? usual);
  const mistakes = mistakesOfKey(props);
  const set = (list: unknown[]): void => setKey(part, name, list.length || usual ? list : undefined);
  const without = (place: number): unknown[] => entries.toSpliced(place, 1);
  const isWrong = (place: number): boolean =>
    mistakes.some(({ path }) => path[part.path.length + 1] === place);
  const had = new Set(entries.map(idOf));
  return (
    <div class="labelled wide" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="chips">
        <ul>
          {entries.map((entry, place) => {
            const shown = nameAmong(options, entry);
            return (
              <li key={place} class={isWrong(place) ? "chip wrong" : "chip"}>
                {show && typeof entry === "string"
                  ? show(entry, (next) => set(entries.with(place, next)))
                  : shown}
                {toFront && place > 0 && (
                  <IconButton
                    icon="up"
                    label={toFront(shown)}
                    onClick={() => set([entry, ...without(place)])}
                  />
                )}
                <IconButton icon="remove" label={`Remove ${shown}`} onClick={() => set(without(place))} />
              </li>
            );
          })}
        </ul>
        {usual !== undefined && name in part.keys && (
          <button
            class="quiet link"
            aria-label={`Reset ${label}`}
            onClick={() => setKey(part, name, undefined)}
          >
            Reset
          </button>
        )}
        <Picker
          label={label}
          options={mayRepeat ? options : options.filter((option) => !had.has(idOf(option.id)))}
          pick={(picked) => set([...entries, picked])}
          pickOwn={mayBeCustom ? (custom) => set([...entries, { custom }]) : undefined}
        />
      </div>
      <Mistakes of={mistakes} />
    </div>
  );
}
