import type { Entry } from "../engine/types";

export type Feature = Entry & { kind: string; support: string; missing?: string };
export type Beast = Entry &
  Record<"abilities" | "saves" | "speed", Record<string, number>> & {
    type: string;
    cr: string | null;
    ac: number;
    hp: number;
    initiative_bonus: number;
    features: Feature[];
  };
export type Imported = { file: string; creatures: Beast[]; notes: string[]; skipped: string[] };

/** A class, species, background, feat or item, with the options of each choice that it brings. */
export type RulebookEntry = Entry & { choices: Record<string, string[]>; subclass?: { name: string } };
export type Spell = Entry & { level: number; classes: string[]; support: string };
export type Parameter = { name: string; required: boolean; example?: string; default?: string };
export type BuildingBlock = Entry & { about: string; parameters: Parameter[] };
