// What the map's tools do to a scenario.
import type { Keys } from "../engine/types";
import type { Layout, Square } from "./types";
import type { Scenario } from "../store/types";

/** Everyone else is pinned where they stand, so that moving one does not shuffle the rest. */
export function place(scenario: Scenario, layout: Layout, id: string, at: Square): void {
  scenario.sides.forEach((side, number) =>
    side.members.forEach((member, entry) => {
      const squares = layout.creatures
        .filter((each) => each.side === number && each.entry === entry)
        .map((each) => (each.id === id ? at : each.at));
      if (!member.riding && squares.length === (member.count ?? 1))
        member.at = squares.length > 1 ? squares : squares[0];
    }),
  );
  setRows(scenario, layout, (rows) => rows);
}

export function unplace(scenario: Scenario): void {
  for (const side of scenario.sides) for (const member of side.members) delete member.at;
}

/** A map that came from an include becomes the scenario's own once it is edited. */
export function ownMap(scenario: Scenario): Keys & { rows?: string[] } {
  const included = [scenario.include ?? []]
    .flat()
    .reverse()
    .find((file) => (file as Keys).map) as Keys | undefined;
  const map = (scenario.map ?? structuredClone(included?.map) ?? {}) as Keys | string;
  return (scenario.map = typeof map === "string" ? { ground: map } : map);
}

export const GROUNDS = ["room", "hall", "corridor", "cavern", "forest", "field"];

/** The named ground that the map shows, or "" once it has been drawn on. */
export function groundOf({ map }: Scenario): string {
  if (typeof map === "string") return map;
  return map?.rows ? "" : String(map?.ground ?? "");
}

/** It replaces the terrain and lines everyone up afresh. Light and the other keys stay. */
export function setGround(scenario: Scenario, name: string): void {
  const map = ownMap(scenario);
  map.ground = name;
  delete map.rows;
  delete map.size;
  delete map.walls;
  unplace(scenario);
}

export function setRows(scenario: Scenario, layout: Layout, change: (rows: string[]) => string[]): void {
  const map = ownMap(scenario);
  map.rows = change(map.rows ?? layout.map.rows);
  delete map.size;
}

export function paint(scenario: Scenario, layout: Layout, [x, y]: Square, symbol: string): void {
  setRows(scenario, layout, (rows) =>
    rows.map((row, index) => (index === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row)),
  );
}

export function resize(scenario: Scenario, layout: Layout, width: number, height: number): void {
  setRows(scenario, layout, (rows) =>
    Array.from({ length: height }, (_, y) => (rows[y] ?? "").padEnd(width, ".").slice(0, width)),
  );
}
