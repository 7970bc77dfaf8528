import type { Chance } from "../odds/types";

export const ABILITY_NAMES: Record<string, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

export const titleOf = (id: string): string =>
  id.replace(/[-_]/g, " ").replace(/(^| )\p{L}/gu, (letter) => letter.toUpperCase());

export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}

export const intervalOf = (chance: Chance): string =>
  `${(100 * chance.low).toFixed(1)}–${(100 * chance.high).toFixed(1)}%`;
