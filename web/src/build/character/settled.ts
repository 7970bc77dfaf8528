// The choices that the engine makes for a character where the user has made none.
import { call } from "../../engine/api";
import type { Keys } from "../../engine/types";
import { mistakesIn } from "../../store/inspection";
import { useAnswer, valueOfText } from "../answers";

export const CHOICE_KEYS = [
  ...["subclass", "species", "background", "abilities", "feats", "skills", "expertise", "armor", "shield"],
  ...["weapons", "masteries", "ammunition", "spells", "items", "gear", "choices", "override", "defaults"],
];

const only = (keys: Keys, wanted: string[]): Keys =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => wanted.includes(key)));

async function settle(choices: Keys): Promise<Keys> {
  const { file } = await call<{ file: string }>("character", { choices });
  return (await valueOfText<{ creatures: Keys[] }>(file)).creatures[0];
}

/** A choice with a mistake is left out, so that the other fields still show what they would be. */
async function settleDespiteMistakes(choices: Keys): Promise<Keys> {
  const allowed = { ...choices, override: true };
  const wrong = (await mistakesIn(allowed)).map(({ path }) => path[0]);
  return settle(
    only(
      allowed,
      Object.keys(allowed).filter((key) => !wrong.includes(key)),
    ),
  );
}

export function useSettled(character: Keys): Keys {
  const choices = only(character, ["class", "level", ...CHOICE_KEYS]);
  return useAnswer(choices, () => settle(choices).catch(() => settleDespiteMistakes(choices))) ?? {};
}
