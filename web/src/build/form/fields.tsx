// Labelled controls, each for one key of a part, with that key's mistakes beneath.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { NumberInput, TextInput } from "../../shell/inputs";
import { titleOf } from "../../shell/words";
import { idOf } from "../../store/tidy";
import type { Mistake } from "../../store/types";
import { Mistakes } from "./Mistakes";
import { mistakesUnder, setKey, type Part } from "./part";

export type Option = { id: string; name: string; hint?: string };
export type KeyProps = { part: Part; name: string; label: string };
type Control = { id: string; "aria-invalid": boolean; "aria-describedby": string };

export const optionsOf = (words: string[] = []): Option[] => words.map((id) => ({ id, name: titleOf(id) }));

export const mistakesOfKey = ({ part, name }: KeyProps): Mistake[] => mistakesUnder([...part.path, name]);

type LabelledProps = {
  label: string;
  mistakes?: Mistake[];
  children: (control: Control) => ComponentChildren;
};

export function Labelled({ label, mistakes = [], children }: LabelledProps): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <div class="controls">
        {children({ id, "aria-invalid": mistakes.length > 0, "aria-describedby": `${id}-mistakes` })}
      </div>
      <Mistakes id={`${id}-mistakes`} of={mistakes} />
    </div>
  );
}

/** `usual` is what holds while the field is empty. */
export function TextField(props: KeyProps & { usual?: string }): JSX.Element {
  const { part, name, label, usual } = props;
  return (
    <Labelled label={label} mistakes={mistakesOfKey(props)}>
      {(control) => (
        <TextInput
          {...control}
          value={String(part.keys[name] ?? "")}
          placeholder={usual}
          set={(text) => setKey(part, name, text)}
        />
      )}
    </Labelled>
  );
}

/** A file may have "30 ft." or "1,800". */
export function numberOf(value: unknown): number | undefined {
  const number = parseInt(String(value).replace(",", "").replace("−", "-"));
  return Number.isNaN(number) ? undefined : number;
}

/** A number outside the rules is kept, so that the engine can say what is wrong with it. */
const LARGEST = 1e9;

export function NumberField(props: KeyProps & { usual?: unknown }): JSX.Element {
  const { part, name, label, usual } = props;
  return (
    <Labelled label={label} mistakes={mistakesOfKey(props)}>
      {(control) => (
        <NumberInput
          {...control}
          min={-LARGEST}
          max={LARGEST}
          value={numberOf(part.keys[name])}
          placeholder={String(usual ?? "")}
          set={(number) => setKey(part, name, number)}
          clear={() => setKey(part, name, undefined)}
        />
      )}
    </Labelled>
  );
}

type SelectProps = Partial<Control> & {
  "aria-label"?: string;
  options: Option[];
  value: string;
  set: (id: string) => void;
};

/** A value that is none of the options is shown as one more. */
export function Select({ options, value, set, ...attributes }: SelectProps): JSX.Element {
  const chosen =
    options.find(({ id }) => id === value) ?? options.find(({ id }) => id && idOf(id) === idOf(value));
  const shown = chosen ? options : [...options, { id: value, name: titleOf(value) }];
  return (
    <select {...attributes} value={chosen?.id ?? value} onChange={(event) => set(event.currentTarget.value)}>
      {shown.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** An option whose id is "" leaves the key out. */
export function SelectField(props: KeyProps & { options: Option[]; usual?: unknown }): JSX.Element {
  const { part, name, label, options, usual } = props;
  return (
    <Labelled label={label} mistakes={mistakesOfKey(props)}>
      {(control) => (
        <Select
          {...control}
          options={options}
          value={String(part.keys[name] ?? usual ?? "")}
          set={(id) => setKey(part, name, id)}
        />
      )}
    </Labelled>
  );
}

/** `on` is the key's value when it is ticked. Unticked, it is left out, or is false where `usual` is true. */
export function TickField(props: KeyProps & { on?: unknown; usual?: boolean }): JSX.Element {
  const { part, name, label, on = true, usual = false } = props;
  const value = part.keys[name];
  const set = (isTicked: boolean): void =>
    setKey(part, name, isTicked === usual ? undefined : isTicked && on);
  return (
    <div class="ticked">
      <label class="tick">
        <input
          type="checkbox"
          checked={value === undefined ? usual : value === on}
          onChange={(event) => set(event.currentTarget.checked)}
        />
        {label}
      </label>
      <Mistakes of={mistakesOfKey(props)} />
    </div>
  );
}

export function Section({
  title,
  layout = "",
  children,
}: {
  title: string;
  layout?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class={`form ${layout}`}>{children}</div>
    </fieldset>
  );
}
