// The scenario being edited. It is the same JSON that the command line reads.
import type { Keys } from "../engine/types";
import type { Member, Scenario } from "./types";

export type Edit = (change: (scenario: Scenario) => void) => void;

export const example: Scenario = {
  name: "Trouble at the ford",
  map: {
    rows: [
      "..........~~........",
      ".##.......~~....::..",
      ".##..o....~~....::..",
      "..........~~..o.....",
      "....................",
      "....................",
      "..........~~........",
      "...::.....~~...##...",
      "...::..o..~~...##...",
      "..........~~........",
    ],
  },
  distance: 45,
  sides: [
    {
      name: "party",
      members: ["fighter", "rogue", "cleric", "wizard"].map((id) => ({ class: id, level: 3 })),
    },
    {
      name: "raiders",
      members: [
        { creature: "ogre", count: 2 },
        { creature: "hobgoblin-warrior", count: 2 },
        { creature: "goblin-warrior", count: 3 },
      ],
    },
  ],
};

const KEY = "fray-scenario";

export function recall(): Scenario {
  const kept = localStorage.getItem(KEY);
  return kept ? JSON.parse(kept) : example;
}

/** Returns whether the browser had room for it. */
export function keep(scenario: Scenario): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(scenario));
    return true;
  } catch {
    return false;
  }
}

export const sideName = (scenario: Scenario, side: number): string =>
  scenario.sides[side].name ?? `side-${side + 1}`;

export function setOrDrop(keys: Keys, key: string, value: unknown): void {
  if (value === undefined || value === "") delete keys[key];
  else keys[key] = value;
}

export function setCount(member: Member, count: number): void {
  setOrDrop(member, "count", count > 1 ? count : undefined);
  delete member.at;
}

export function addCreature(scenario: Scenario, side: number, creature: string): void {
  const members = scenario.sides[side].members;
  const same = members.find((member) => member.creature === creature && !member.id && !member.name);
  if (same) setCount(same, (same.count ?? 1) + 1);
  else members.push({ creature });
}
