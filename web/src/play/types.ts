import type { Square, Ground } from "../map/types";
import type { State, Line, Zone } from "../watch/types";

export type Command = {
  do: string;
  actor: string;
  with?: string;
  target?: string;
  targets?: string[];
  point?: Square;
  to?: Square;
  direction?: string;
  option?: string;
  slot?: number;
  cost?: string;
  then?: string;
};
export type Waiting = {
  actor: string;
  for: string;
  options: Command[];
  question?: string;
  because_of?: string;
};
export type Turn = {
  fight: number;
  lines: Line[];
  waiting: Waiting | null;
  view: State;
  sight: string[];
  zones: Zone[];
  reach: Square[];
  map: Ground;
};
export type Preview = { squares: Square[]; creatures: string[] };
