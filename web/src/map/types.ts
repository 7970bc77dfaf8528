import type { Scenario } from "../store/types";

export type Square = number[];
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
