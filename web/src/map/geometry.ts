import type { Ground, Space, Square } from "./types";

export const FEET_PER_SQUARE = 5;
export const SPANS: Record<string, number> = { large: 2, huge: 3, gargantuan: 4 };
export const TERRAIN: Record<string, string> = {
  ".": "floor",
  "#": "wall",
  ":": "rough",
  "~": "water",
  o: "cover",
  "+": "door",
  "%": "slit",
};

export const isSolid = (symbol: string): boolean => "#+%".includes(symbol);
export const isSame = (a?: Square, b?: Square): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];
export const heightOf = (square: Square): number => square[2] ?? 0;
export const atHeight = ([x, y]: Square, height: number): Square => (height ? [x, y, height] : [x, y]);
export const sizeOf = ({ rows }: Ground): [number, number] => [rows[0].length, rows.length];

export const covers = ({ at, span }: Space, [x, y]: Square): boolean =>
  x >= at[0] && x < at[0] + span && y >= at[1] && y < at[1] + span;

export const squaresOf = ({ at, span }: Space): Square[] =>
  Array.from({ length: span * span }, (_, index) => [
    at[0] + (index % span),
    at[1] + Math.floor(index / span),
  ]);

export const squaresWith = (rows: string[], symbol: string): Square[] =>
  rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? [[x, y]] : [])));

export const resized = (rows: string[], width: number, height: number): string[] =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? "").padEnd(width, ".").slice(0, width));

/** The squares after `from`, up to `to`, with no gap between one and the next. */
export function lineTo(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return Array.from({ length: steps }, (_, step) =>
    [0, 1].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps)),
  );
}

const overlaps = (a: Space, b: Space): boolean =>
  [0, 1, 2].every((axis) => {
    const [first, second] = [a.at[axis] ?? 0, b.at[axis] ?? 0];
    return first < second + b.span && second < first + a.span;
  });

function isCutBy({ at, span }: Space, [from, to]: Square[]): boolean {
  return [0, 1].every(
    (axis) => Math.max(from[axis], to[axis]) > at[axis] && Math.min(from[axis], to[axis]) < at[axis] + span,
  );
}

/** Why a creature cannot stand there, or "" if it can. */
export function misfit(ground: Ground, space: Space, others: (Space & { name: string })[]): string {
  const under = squaresOf(space).map(([x, y]) => ground.rows[y]?.[x]);
  if (under.some((symbol) => !symbol)) return "it would be off the map";
  const solid = under.find(isSolid);
  if (solid) return `a ${solid === "+" ? "door" : "wall"} is in the way`;
  if (ground.walls.some((wall) => isCutBy(space, wall))) return "a wall is in the way";
  const other = others.find((each) => overlaps(space, each));
  return other ? `${other.name} is there` : "";
}

/** The nearest square to `wanted` where it can stand, if there is any. */
export function nearestRoom(
  ground: Ground,
  wanted: Space,
  others: (Space & { name: string })[],
): Square | undefined {
  const away = ([x, y]: Square): number => Math.hypot(x - wanted.at[0], y - wanted.at[1]);
  return squaresWith(ground.rows, ".")
    .sort((a, b) => away(a) - away(b))
    .find((at) => !misfit(ground, { at, span: wanted.span }, others));
}
