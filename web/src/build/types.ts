import type { Entry } from "../engine/types";

export type Feature = { name: string; support: string; missing?: string };
export type Beast = Entry & { type: string; cr: string; ac: number; hp: number; features: Feature[] };
export type Imported = { file: string; creatures: Beast[]; notes: string[]; skipped: string[] };
