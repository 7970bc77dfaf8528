import type { Scenario } from "./types";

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
