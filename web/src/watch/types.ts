import type { Square, Ground } from "../map/types";

/** A creature as the state or a side's view has it. A foe lacks its numbers. */
export type Known = {
  name: string;
  side: string;
  at: Square;
  size: string;
  status: string;
  conditions: string[];
  bloodied: boolean;
  mount: string | null;
  hp?: number;
  max_hp?: number;
  temp_hp?: number;
  ac?: number;
  movement?: number;
  slots?: number[];
  paid?: string[];
  effects?: string[];
  concentrating?: string | null;
  hidden?: boolean;
  seen?: boolean;
};
export type State = {
  round: number;
  turn: string | null;
  over: boolean;
  winner: string | null;
  creatures: Record<string, Known>;
  open_doors: Square[];
  last_known?: Record<string, Square>;
};

/** An event that is narrated, with those of its keys that the page draws. */
export type Line = {
  event: string;
  text: string;
  who?: string | null;
  target?: string | null;
  targets?: string[];
  point?: Square;
  to?: Square;
  outcome?: string;
  amount?: number;
  area?: Square[];
};
export type Zone = { id: string; name: string; squares: Square[] };

/** The names of features, by their ids. */
export type Names = Record<string, string>;
export type Frame = { lines: Line[]; state: State; zones: Zone[]; order: string[] };
export type Film = { frames: Frame[]; names: Names; whole: boolean; map: Ground };
