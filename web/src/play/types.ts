import type { Entry } from "../engine/types";
import type { Square, Ground } from "../map/types";
import type { Line, Names, State, Zone } from "../watch/types";

/** As docs/pipe.md has it. */
export type Command = {
  do: string;
  actor: string;
  with?: string;
  target?: string;
  targets?: string[];
  point?: Square;
  points?: Square[];
  to?: Square;
  direction?: string;
  option?: string;
  slot?: number;
  cost?: string;
  pay?: string;
  then?: string;
  cue?: string;
  form?: string;
  skill?: string;
  dc?: number;
  amount?: number;
  size?: number;
  types?: string[];
  spare?: string[];
  knock_out?: boolean;
};

/** What may be added to a way's command. docs/web.md explains each key. */
export type Takes = {
  targets?: number;
  points?: number;
  chosen?: number;
  passengers?: number;
  spare?: number;
  repeats?: boolean;
  or_square?: boolean;
  from_square?: boolean;
  to_square?: boolean;
  area?: boolean;
  amount?: boolean;
  knock_out?: boolean;
  spell?: boolean;
  cue?: boolean;
  dc?: boolean;
  direction?: boolean;
  forms?: Entry[];
  skills?: string[];
  sizes?: number[];
  types?: string[];
};

/** One way to use a feature, such as a spell at one level, before it is aimed. */
export type Way = {
  command: Command;
  name: string;
  about: string;
  cost: string;
  takes: Takes;
  standard?: boolean;
  for_foes?: boolean;
  level?: number;
  slot?: number;
  resource?: string;
  through?: string;
  then_name?: string;
};

export type Waiting = {
  actor: string;
  for: string;
  options: Command[];
  question?: string;
  why?: string;
  with?: string;
  because_of?: string;
  feet?: number;
};
export type Resource = Entry & { left: number; most: number };
export type Sheet = {
  description: string;
  has: Record<string, boolean>;
  resources: Resource[];
};

/** The fight as the player's side knows it. */
export type Scene = {
  fight: number;
  side: string;
  lines: Line[];
  waiting: Waiting | null;
  ways: Way[];
  view: State;
  order: string[];
  sheet: Sheet | null;
  names: Names;
  sight: string[];
  zones: Zone[];
  reach: Square[];
  map: Ground;
};

export type Prospect = {
  id: string;
  roll: string;
  seen: boolean;
  guessed: boolean;
  chance: number;
  damage: number;
  healing: number;
};
export type Preview = {
  feet: number;
  path: Square[];
  provokes: string[];
  squares: Square[];
  targets: Prospect[];
};
