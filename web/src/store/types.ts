import type { Keys } from "../engine/types";
import type { Square } from "../map/types";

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
  features?: Keys[];
  spells?: Keys[];
};

export type Rest = { rest: string };
export type DayFight = Keys & { name?: string; foes?: Side; sides?: Side[] };
export type Day = Keys &
  Pick<Scenario, "name" | "creatures" | "features" | "spells"> & { party: Side; fights: (DayFight | Rest)[] };
/** What the page has open: one fight, or a day of them. */
export type Plan = Scenario | Day;

/** Members that are kept to be used again, with the definitions that they need. */
export type Party = { name: string; side: Side } & Pick<Scenario, "creatures" | "features" | "spells">;
/** A stat block or a character, with the other definitions that it needs. */
export type Creature = { name: string; block: Keys } & Pick<Scenario, "creatures" | "features" | "spells">;

export type Path = (string | number)[];
export type Mistake = { message: string; path: Path; line: number; column: number };
