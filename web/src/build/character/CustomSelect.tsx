import type { JSX } from "preact";
import { TextInput } from "../../shell/inputs";
import { isMap } from "../../store/tidy";
import type { Mistake } from "../../store/types";
import { Labelled, Select, type Option } from "../form/fields";

type Props = {
  label: string;
  options: Option[];
  value: unknown;
  mistakes: Mistake[];
  set: (value: unknown) => void;
};

const OWN = "your-own";

export const isCustom = (value: unknown): value is { custom: unknown } => isMap(value) && "custom" in value;

/** One of the options, or a name of the user's own. */
export function CustomSelect({ label, options, value, mistakes, set }: Props): JSX.Element {
  const unnamed = `My ${label.toLowerCase()}`;
  return (
    <Labelled label={label} mistakes={mistakes}>
      {(control) => (
        <>
          <Select
            {...control}
            options={[...options, { id: OWN, name: "Your own…" }]}
            value={isCustom(value) ? OWN : String(value ?? "")}
            set={(id) => set(id === OWN ? { custom: unnamed } : id || undefined)}
          />
          {isCustom(value) && (
            <TextInput
              aria-label={`Name of your own ${label.toLowerCase()}`}
              value={value.custom === unnamed ? "" : String(value.custom)}
              placeholder="Its name"
              set={(name) => set({ ...value, custom: name || unnamed })}
            />
          )}
        </>
      )}
    </Labelled>
  );
}
