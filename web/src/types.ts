// The messages of docs/web.md, as far as the page reads them.
export type Square = number[];
export type Chance = { p: number; low: number; high: number };
export type Keys = Record<string, unknown>;

export type Member = Keys & {
  creature?: string;
  class?: unknown;
  level?: number;
  count?: number;
  name?: string;
  id?: string;
  at?: Square | Square[];
};
export type Side = Keys & { name?: string; members: Member[]; tactics?: string | Keys };
export type MapKeys = Keys & { rows?: string[]; size?: number[]; light?: string };
export type Scenario = Keys & {
  name?: string;
  distance?: number;
  map?: MapKeys | string;
  sides: Side[];
  creatures?: Keys[];
};

export type Ground = {
  rows: string[];
  light: string;
  walls: Square[][];
  objects: { name: string; at: Square }[];
};
export type Placed = {
  id: string;
  name: string;
  side: number;
  entry: number;
  at: Square;
  span: number;
  hp: number;
  ac: number;
};
export type Layout = { source: Scenario; map: Ground; creatures: Placed[]; unmodelled: string[] };

export type Feature = { name: string; support: string; missing?: string };
export type Entry = { id: string; name: string };
export type Beast = Entry & { type: string; cr: string; ac: number; hp: number; features: Feature[] };

export type SideOdds = {
  name: string;
  win: Chance;
  any_down: Chance;
  all_down: Chance;
  any_death: Chance;
  hp_lost: { mean: number; of: number; histogram: { from: number; to: number; fights: number }[] };
  falls: { at: Square; count: number }[];
};
export type Report = {
  seed: string;
  trials: number;
  verdict: string[];
  sides: SideOdds[];
  rounds: { mean: number; histogram: { rounds: number; fights: number }[] };
  creatures: { id: string; side: string; drop: Chance; death: Chance; damage_dealt: number }[];
  xp?: { total: number; rating: string };
  unmodelled: string[];
  typical_trial: number;
  best_trial: number;
  worst_trial: number;
};
export type Balanced = {
  met: boolean;
  summary: string[];
  scenario: Scenario;
  confirmed: Chance;
  report: Report;
};
export type Imported = { file: string; creatures: Beast[]; notes: string[]; skipped: string[] };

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

export type MeasuredEdit = {
  text: string;
  effect: "safer" | "riskier" | "unclear";
  change: { win: Chance; any_death: Chance };
  patch: Partial<Scenario>;
};
export type Advice = {
  trials: number;
  summary: string;
  edits: MeasuredEdit[];
  untried: { text: string; reason: string }[];
  moment: { text: string; defeats: number; wins: number } & (
    { found: false } | { found: true; in_defeats: Chance; in_wins: Chance; trial: number }
  );
};
