// Fields that hold on to what is being typed, whatever else is drawn meanwhile.
import type { JSX, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

type Attributes = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "id" | "class" | "placeholder" | "disabled" | "aria-label" | "aria-invalid" | "aria-describedby" | "onFocus"
>;

type NumberProps = Attributes & {
  value?: number;
  min: number;
  max: number;
  step?: number;
  set: (value: number) => void;
  /** With it, the field may be left empty. */
  clear?: () => void;
  /** Waits for Enter, an arrow or the end of typing, where a half-typed number would do harm. */
  whenDone?: boolean;
};

export function NumberInput({ value, set, clear, whenDone, ...attributes }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const take = (input: HTMLInputElement): void => {
    if (!input.validity.valid) return;
    if (input.value) set(input.valueAsNumber);
    else clear?.();
  };
  return (
    <input
      {...attributes}
      type="number"
      value={typed ?? value ?? ""}
      onInput={({ currentTarget, inputType }) => {
        const isStep = !inputType || inputType === "insertReplacementText";
        const usual = Number(attributes.placeholder);
        // An arrow in an empty field goes on from the number that shows through it, and not from 0.
        if (isStep && usual && !typed && value === undefined) currentTarget.valueAsNumber += usual;
        setTyped(currentTarget.value);
        if (!whenDone) take(currentTarget);
      }}
      onChange={({ currentTarget }) => {
        if (!currentTarget.reportValidity()) return;
        if (whenDone) take(currentTarget);
        setTyped(undefined);
      }}
      onKeyDown={({ key }) => key === "Escape" && setTyped(undefined)}
      onBlur={() => setTyped(undefined)}
    />
  );
}

type TextProps = Attributes & { value?: string; set: (value: string) => void };

export function TextInput({ value, set, ...attributes }: TextProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...attributes}
      type="text"
      value={typed ?? value ?? ""}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        set(currentTarget.value.trim());
      }}
      onChange={() => setTyped(undefined)}
    />
  );
}
