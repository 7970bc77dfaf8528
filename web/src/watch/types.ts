import type { Square, Ground } from "../map/types";

export type Known = {
  side: string;
  at: Square;
  size: string;
  status: string;
  conditions: string[];
  bloodied: boolean;
  hp?: number;
  max_hp?: number;
  temp_hp?: number;
  movement?: number;
  slots?: number[];
  seen?: boolean;
};
export type State = {
  round: number;
  turn: string | null;
  over: boolean;
  winner: string | null;
  creatures: Record<string, Known>;
  open_doors: Square[];
};
export type Line = { event: string; text: string };
export type Zone = { id: string; squares: Square[] };
export type Film = { frames: { lines: Line[]; state: State; zones: Zone[] }[]; whole: boolean; map: Ground };
