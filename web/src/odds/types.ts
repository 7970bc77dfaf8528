import type { Square } from "../map/types";
import type { Scenario } from "../store/types";

export type Chance = { p: number; low: number; high: number };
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
