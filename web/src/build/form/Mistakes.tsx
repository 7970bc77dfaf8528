import type { JSX } from "preact";
import type { Keys } from "../../engine/types";
import { plainly } from "../../shell/plainly";
import { titleOf } from "../../shell/words";
import { edit, scenario } from "../../store/current";
import { removeAt, setAt, valueAt } from "../../store/paths";
import type { Mistake } from "../../store/types";

type Remedy = { label: string; apply: () => void };

const MAY_BE_CUSTOM = /\{custom: /;

/** Text that could not be read is kept as it was typed, where the engine takes it for a name. */
export const isUnfinishedText = (value: unknown): value is string =>
  typeof value === "string" && /[:{}[\]"\n]/.test(value);

export function wordsFor({ message, path }: Mistake): string {
  const value = valueAt(scenario.value, path);
  if (path[0] === "include") return `This fight needs the file “${value}”. Drop it on the page.`;
  const isUnfinished = typeof path.at(-1) === "number" && path[0] !== "map" && isUnfinishedText(value);
  return isUnfinished ? "The text of a feature is not finished." : plainly(message);
}

function remedyFor({ message, path }: Mistake): Remedy | undefined {
  const value = valueAt(scenario.value, path);
  const [, wrong, meant] = message.match(/"([^"]+)".*did you mean "([^"]+)"/) ?? [];
  const mend = (change: (root: Keys) => void) => (): void => edit(change);
  if (meant && message.startsWith("unknown key") && value !== undefined) {
    const rename = (root: Keys): void => {
      removeAt(root, path);
      setAt(root, [...path.slice(0, -1), meant], value);
    };
    return { label: `Use “${meant}”`, apply: mend(rename) };
  }
  if (meant && value === wrong)
    return { label: `Use ${titleOf(meant)}`, apply: mend((root) => setAt(root, path, meant)) };
  if (MAY_BE_CUSTOM.test(message) && typeof value === "string")
    return { label: "Make it your own", apply: mend((root) => setAt(root, path, { custom: value })) };
  if (path[0] === "sides" && path[4] === "at")
    return { label: "Find it a place", apply: mend((root) => removeAt(root, path.slice(0, 5))) };
  if (message.startsWith("unknown key"))
    return { label: "Leave it out", apply: mend((root) => removeAt(root, path)) };
  return undefined;
}

/** Each with a button that mends it, where the way is plain. */
export function Mistakes({ of, id }: { of: Mistake[]; id?: string }): JSX.Element {
  return (
    <div class="mistakes" id={id} aria-live="polite">
      {of.map((mistake) => {
        const remedy = remedyFor(mistake);
        return (
          <p key={mistake.path + mistake.message} class="mistake">
            {wordsFor(mistake)} {remedy && <button onClick={remedy.apply}>{remedy.label}</button>}
          </p>
        );
      })}
    </div>
  );
}
