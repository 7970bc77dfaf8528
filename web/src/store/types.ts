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
};
