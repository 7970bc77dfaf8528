// What the map's tools do to a scenario.
import { signal } from "@preact/signals";
import { nearestRoom } from "./geometry";
import type { Placed, Sketch, Square } from "./types";
import type { MapKeys, Member, Scenario } from "../store/types";

/** What the map in Build shows now. */
export const shownSketch = signal<Sketch | undefined>(undefined);

const isSquare = (value: unknown): value is Square =>
  Array.isArray(value) && value.length >= 2 && value.every(Number.isInteger);

/** The squares that a member states, whether it has one or a list of them. */
export function statedSquares(member?: Member): Square[] {
  const at: unknown = member?.at;
  if (isSquare(at)) return [at];
  return Array.isArray(at) ? at.filter(isSquare) : [];
}

const membersOf = (scenario: Scenario): Member[] => scenario.sides.flatMap(({ members }) => members);
export const isAnyonePinned = (scenario: Scenario): boolean => membersOf(scenario).some(({ at }) => at);

function stateSquares(member: Member, squares: Square[]): void {
  member.at = squares.length > 1 ? squares : squares[0];
}

/** Everyone else is pinned where they stand, so that moving one does not shuffle the rest. */
export function place(scenario: Scenario, rows: string[], creatures: Placed[], id: string, at: Square): void {
  scenario.sides.forEach((side, number) =>
    side.members.forEach((member, entry) => {
      const squares = creatures
        .filter((each) => each.side === number && each.entry === entry)
        .map((each) => (each.id === id ? at : each.at));
      if (!member.riding && squares.length === (member.count ?? 1)) stateSquares(member, squares);
    }),
  );
  // It no longer says how far apart they are, and a newcomer might find no room that far from every foe.
  delete scenario.distance;
  setRows(scenario, rows);
}

export function unplace(scenario: Scenario): void {
  for (const member of membersOf(scenario)) delete member.at;
}

/** The squares that lower counts gave up, by the member's first. Typing 12 over 3 passes through 1. */
const givenUp = new Map<string, Square[]>();

/** Those who were placed stay where they are, and newcomers stand as near to them as they can. */
export function setCount(member: Member, count: number): void {
  const sketch = shownSketch.peek();
  const stated = statedSquares(member);
  if (count > 1) member.count = count;
  else delete member.count;
  if (!stated.length) return;

  const first = String(stated[0]);
  const wanted = [...stated, ...(givenUp.get(first) ?? []).slice(stated.length)];
  givenUp.set(first, wanted);
  const squares = stated.slice(0, count);
  const own = sketch?.creatures.find(({ at }) => String(at) === first);
  const span = own?.span ?? 1;
  const others = sketch?.creatures.filter(({ side, entry }) => side !== own?.side || entry !== own?.entry);
  while (squares.length < count) {
    const taken = [...(others ?? []), ...squares.map((at) => ({ at, span, name: first }))];
    const room =
      sketch && nearestRoom(sketch.ground, { at: wanted[squares.length] ?? stated[0], span }, taken);
    // With no room, it shares a square. That is a mistake that the map shows, and the rest stay placed.
    squares.push(room ?? stated[0]);
  }
  stateSquares(member, squares);
}

export function mapOf({ map = {} }: Scenario): MapKeys {
  return typeof map === "object" ? map : { ground: map };
}

export const ownMap = (scenario: Scenario): MapKeys => (scenario.map = mapOf(scenario));

export const GROUNDS = ["room", "hall", "corridor", "cavern", "forest", "field"];

/** The named ground that the map shows, or "" once it has been drawn on. */
export function groundOf(scenario: Scenario): string {
  const map = mapOf(scenario);
  return map.rows ? "" : String(map.ground ?? "");
}

/** It replaces the terrain and lines everyone up afresh. Light and the other keys stay. */
export function setGround(scenario: Scenario, name: string): void {
  const map = ownMap(scenario);
  map.ground = name;
  for (const key of ["rows", "size", "walls", "picture"]) delete map[key];
  unplace(scenario);
}

export function setRows(scenario: Scenario, rows: string[]): void {
  const map = ownMap(scenario);
  map.rows = rows;
  delete map.size;
}

export function painted(rows: string[], squares: Square[], symbol: string): string[] {
  const result = [...rows];
  for (const [x, y] of squares) result[y] = result[y].slice(0, x) + symbol + result[y].slice(x + 1);
  return result;
}
