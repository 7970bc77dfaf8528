import type { Scenario } from "../store/types";

/** East and south in squares, and then perhaps a height. */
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

export type Sketched = Placed & { pinned?: boolean; rides?: boolean; mistake?: string };

/** A scenario as the map in Build shows it. It is `sound` if it has no mistakes. */
export type Sketch = { ground: Ground; creatures: Sketched[]; sound: boolean };

/** The squares that something fills. */
export type Space = { at: Square; span: number };

export type Token = Space & {
  id: string;
  name: string;
  /** In place of the one that its name gives. */
  label?: string;
  side: number;
  hp?: number;
  maxHp?: number;
  conditions?: string[];
  classes?: (string | false | undefined)[];
};

/** Squares to tint. `kind` is their class in map.css. */
export type Marks = { kind: string; squares: Square[]; strengths?: number[] };

/** A line through the middles of some spaces, with an arrow at its end. */
export type Arrow = { kind: string; through: Space[] };

/** A word or a number over a space. */
export type Caption = Space & { kind: string; text: string };
