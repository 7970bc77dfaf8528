// The engine's messages are written for those who type files. These are the same for those who click.
import { ABILITY_NAMES, titleOf } from "./words";

const OVERRIDE = "“Allow what the rules forbid”";

const REWORDINGS: [RegExp, string][] = [
  [/^the side .* has no members.*/, "this side has no one on it yet"],
  [
    /^a scenario given as text cannot include a file.*/,
    "this fight needs another file; drop that on the page",
  ],
  [/, which `fray [^`]*` (shows|lists)/g, ""],
  [/[;,] (run it with )?`fray [^`]*`[^;]*/g, ""],
  [/; the command line [^;]*/g, ""],
  [/; write (one of your own|another) as \{custom: .*\}/, "; pick one from the list, or make it your own"],
  [/; write \{custom: .*\}/, ""],
  [/; give "slots", or write \{spell: [^}]*\}/, ""],
  [/; set "abilities"/, ""],
  [/"override: true"/, OVERRIDE],
  [
    /^the id "(.*)" is taken by the member on line \d+; give one another/,
    "another is called this too; give each its own name",
  ],
  [/^(\d+) creatures need \d+ squares.*/, "the $1 of them need a square each"],
  [/ or in fray's YAML/, ""],
  [/\bits YAML\b/, "its text"],
  [/\bYAML\b/g, "readable text"],
  [/a scenario gives it "in_lair: true"/, "“In its lair” is ticked"],
  [/(?<=needs a whole number .*, not )"(-?\d+)"$/, "$1"],
];

/** What the forms call the keys that are not plain words. */
const LABELS: Record<string, string> = {
  ...ABILITY_NAMES,
  hp: "Hit Points",
  ac: "Armor Class",
  cr: "Challenge Rating",
  dc: "The DC",
  current_hp: "Hit Points left",
  temp_hp: "Temporary HP",
};

function plainLine(line: string): string {
  const reworded = REWORDINGS.reduce((text, [wording, plain]) => text.replace(wording, plain), line).replace(
    /^"(\w+)"(?= needs )/,
    (_, key: string) => LABELS[key] ?? titleOf(key),
  );
  const named = reworded.startsWith("unknown key")
    ? reworded
    : reworded.replace(/(?<=did you mean ")[^"]+/, titleOf);
  const sentence = named.replace(/^[a-z](?=[a-z']*[ ,;])/, (letter) => letter.toUpperCase());
  return /[.?…]$/.test(sentence) ? sentence : `${sentence}.`;
}

export const plainly = (message: string): string => message.split("\n").map(plainLine).join(" ");
