// fray's docs/web.md explains each route, and docs/reports.md each key of a report. A reply may hold more keys
// than are named here.

export type Keys = Record<string, unknown>;
/** The text of a file, or the same as JSON. */
export type Source = string | Keys;
/** East, south, and a flier's height. */
export type Square = [x: number, y: number] | [x: number, y: number, height: number];
/** A share of the trials, and its 95% interval. */
export type Chance = { p: number; low: number; high: number };

export type Risks = { win: Chance; any_death: Chance; all_down: Chance };
export type SideOdds = Risks & {
  name: string;
  any_down: Chance;
  hp_lost: { mean: number; of: number; histogram: { from: number; to: number; fights: number }[] };
  harm: { creature_name: string | null; with_name: string | null; mean: number; share: number }[];
  falls: { at: Square; count: number }[];
};
export type CreatureOdds = {
  id: string;
  name: string;
  side: string;
  creature: string;
  tactics: string;
  drop: Chance;
  death: Chance;
  damage_dealt: number;
  damage_taken: number;
};
/** A sample of the same trials, played another way. `change` is in the chance to win. */
export type OtherOdds = Risks & { trials: number; change: Chance };

/** With `trials` at 0, as when the time was up before a fight had finished, there are no odds. */
export type Report = {
  version: string;
  seed: string;
  trials: number;
  cancelled?: true;
  verdict: string[];
  sides: SideOdds[];
  draw: Chance;
  play: (OtherOdds & { play: "worse" | "better" | "foes_worse"; tactics: string })[];
  room: OtherOdds | null;
  rounds: { mean: number; histogram: { rounds: number; fights: number }[] };
  creatures: CreatureOdds[];
  xp?: { total: number; rating: "trivial" | "low" | "moderate" | "high" | "beyond" };
  lacks_magic_items: boolean;
  unmodelled: string[];
  typical_trial: number;
  best_trial: number;
  worst_trial: number;
};

export type FightOfDay = {
  name: string | null;
  rest: "short" | "long" | null;
  reached: Chance;
  win: Chance;
  any_death: Chance;
  stalemates: Chance;
  hp_before: number;
  hp_after: number;
  slots_after: number;
};
export type DayReport = {
  trials: number;
  completed: Chance;
  any_death: Chance;
  all_down: Chance;
  fights: FightOfDay[];
  members: { id: string; name: string; death: Chance }[];
  unmodelled: string[];
};

export type Goal = { win: number } | { death: number } | { difficulty: "low" | "moderate" | "high" };
export type Balanced = {
  met: boolean;
  target: { of: string; p: number; tolerance: number };
  confirmed: Chance;
  summary: string[];
  changes: { creature: string; count: [number, number]; hp: [number, number]; fight?: number }[];
} & ({ scenario: Keys; report: Report } | { day: Keys; report: DayReport });

export type MeasuredEdit = {
  text: string;
  effect: "safer" | "riskier" | "unclear";
  change: { win: Chance; any_death: Chance };
  patch: Keys;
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

export type Command = Keys & { do: string; actor: string };
export type Position = Keys & {
  fight: number;
  lines: unknown[];
  waiting: { actor: string; for: "turn" | "choice"; options: Command[] } | null;
  view: Keys;
};

type Fight = { scenario: Source; name?: string };
type Day = { day: Source; name?: string };
/** A seed that is too large for a number is given as text. */
type Work = { seed?: number | string; channel?: string; within_ms?: number };
type Study = Work & { trials?: number };

/** What each route takes, and what it gives beside `ok`. */
export type Routes = {
  list: [{ kind: string }, { list: (Keys & { id: string; name: string })[] }];
  show: [{ id: string; scenario?: Source }, { text: string }];
  layout: [Fight, { source: Keys; map: Keys; creatures: Keys[]; unmodelled: string[] }];
  check: [{ file: Source; name?: string }, { mistakes: (Keys & { message: string })[] }];
  definition: [{ id: string }, { creature: Keys }];
  words: [Keys, { words: Record<string, string[]> }];
  read: [{ text: string; name?: string }, { value: unknown }];
  write: [{ value: unknown }, { text: string }];
  character: [{ choices: Source }, { creature: Keys; sheet: string; file: string }];
  import: [{ text: string; name?: string }, Keys & { creatures: Keys[] }];
  sim: [Fight & Study, { report: Report }];
  shard: [Fight & Study & { shard: number; shards: number }, { shard: string }];
  merge: [{ shards: string[] }, { report: Report }];
  day: [Day & Study, { report: DayReport }];
  balance: [(Fight | Day) & Study & Goal & { keep?: string[]; multiply?: boolean }, Balanced];
  advise: [Fight & Study, Advice];
  progress: [{ channel: string }, { share: number | null }];
  cancel: [{ channel: string }, Keys];
  watch: [Fight & Work & { trial?: number }, { map: Keys; frames: Keys[]; whole: boolean }];
  open: [Fight & Work & { side?: string }, Position];
  play: [Work & { fight: number; request: Keys }, Keys & Partial<Position>];
  close: [{ fight: number }, Keys];
};

export type Refusal = { ok: false; error: { code: string; message: string } };
export type Reply<Route extends keyof Routes> = ({ ok: true } & Routes[Route][1]) | Refusal;

/** Asks the engine, which works in other threads. Bad input gives a Refusal, and throws nothing. */
export function request<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route][0],
): Promise<Reply<Route>>;
