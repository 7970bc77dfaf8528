// What the map shows of a scenario that is being built, which may hold mistakes.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../engine/api";
import { mapOf, shownSketch, statedSquares } from "./edits";
import { misfit, nearestRoom, resized, sizeOf } from "./geometry";
import type { Ground, Layout, Placed, Sketch, Sketched } from "./types";
import { memberName } from "../store/scenario";
import type { MapKeys, Member, Scenario } from "../store/types";

const STAND_IN = [{ creature: "commoner" }];
const OPEN_FIELD_SQUARES = 30;
const MOST_SQUARES = 256;
const MOST_OF_A_KIND = 512;

export const layoutOf = (scenario: unknown): Promise<Layout> => call<Layout>("layout", { scenario });
const whole = (value: unknown, most: number): number =>
  Math.max(0, Math.min(most, Math.floor(Number(value)) || 0));

/** The rows as they are written, made into a rectangle. */
function statedRows({ rows }: MapKeys): string[] | undefined {
  if (!Array.isArray(rows)) return undefined;
  const texts = rows.slice(0, MOST_SQUARES).map(String);
  const width = whole(Math.max(0, ...texts.map((row) => row.length)), MOST_SQUARES);
  return width ? resized(texts, width, texts.length) : undefined;
}

async function groundAlone(scenario: Scenario): Promise<Ground> {
  const map = mapOf(scenario);
  const [width, height] = [0, 1].map((axis) => whole(map.size?.[axis], MOST_SQUARES) || OPEN_FIELD_SQUARES);
  const layoutWith = (keys: MapKeys): Promise<Layout> => layoutOf({ map: keys, sides: [STAND_IN, STAND_IN] });
  const { ground, size, walls } = map;
  return layoutWith(map)
    .catch(() => layoutWith({ ground, size, walls, rows: statedRows(map) }))
    .then(
      (layout) => layout.map,
      () => ({
        rows: statedRows(map) ?? resized([], width, height),
        light: "bright",
        walls: [],
        objects: [],
      }),
    );
}

/** Only what gives it its name and its size, so that a mistake in the rest does not hide those. */
async function memberAlone(
  scenario: Scenario,
  member: Member,
): Promise<Partial<Sketched> & { name: string }> {
  const { creatures, features, spells } = scenario;
  const { creature, name, size } = member;
  const label = memberName(member);
  if (!creature) return { name: label };
  const sides = [[{ creature, name, size }], STAND_IN];
  return layoutOf({ creatures, features, spells, sides })
    .catch(() => layoutOf({ sides }))
    .then(
      ({ creatures: [{ name, span }] }) => ({ name, span }),
      () => ({ name: label, mistake: "it cannot be read" }),
    );
}

/** The engine lays out only a sound scenario, so it is asked about the map and each member apart. */
async function sketchInParts(scenario: Scenario, before: Placed[]): Promise<Sketch> {
  const ground = await groundAlone(scenario);
  const [width, height] = sizeOf(ground);
  const creatures: Sketched[] = [];
  for (const [side, { members }] of scenario.sides.entries())
    for (const [entry, member] of members.entries()) {
      const alone = await memberAlone(scenario, member);
      const earlier = before.filter((each) => each.side === side && each.entry === entry);
      const usual = [(width * (side + 1)) / (scenario.sides.length + 1), height / 2];
      for (let index = 0; index < (whole(member.count, MOST_OF_A_KIND) || 1) && !member.riding; index++) {
        const stated = statedSquares(member)[index];
        const at = stated ?? earlier[index]?.at ?? usual;
        const id = earlier[index]?.id ?? `${side}/${entry}/${index}`;
        creatures.push({ id, side, entry, at, span: 1, hp: 0, ac: 0, pinned: !!stated, ...alone });
      }
    }
  const standing: Sketched[] = [];
  for (const who of creatures.filter(({ pinned }) => pinned)) {
    who.mistake ||= misfit(ground, who, standing);
    standing.push(who);
  }
  for (const who of creatures.filter(({ pinned }) => !pinned)) {
    who.at = nearestRoom(ground, who, standing) ?? [0, 0];
    standing.push(who);
  }
  return { ground, creatures, sound: false };
}

/** It takes the terrain and the squares from the scenario itself, so that an edit shows before the engine answers. */
function upToDate({ ground, creatures, sound }: Sketch, scenario: Scenario): Sketch {
  const rank = (who: Placed, isAlike: (other: Placed) => boolean): number =>
    creatures.filter(isAlike).indexOf(who);
  return {
    sound,
    ground: { ...ground, rows: statedRows(mapOf(scenario)) ?? ground.rows },
    creatures: creatures.map((who) => {
      const member = scenario.sides[who.side]?.members[who.entry];
      const stated =
        statedSquares(member)[rank(who, ({ side, entry }) => side === who.side && entry === who.entry)];
      const namesakes = creatures.filter(({ name }) => name === who.name);
      const name = namesakes.length > 1 ? `${who.name} ${namesakes.indexOf(who) + 1}` : who.name;
      return { ...who, name, at: stated ?? who.at, pinned: !!stated, rides: !!member?.riding };
    }),
  };
}

export function useSketch(scenario: Scenario): Sketch | undefined {
  const [sketch, setSketch] = useState<Sketch>();
  useEffect(() => {
    let current = true;
    void layoutOf(scenario)
      .then(
        ({ map, creatures }): Sketch => ({ ground: map, creatures, sound: true }),
        () => (current ? sketchInParts(scenario, sketch?.creatures ?? []) : undefined),
      )
      .then((next) => current && setSketch(next));
    return () => void (current = false);
  }, [scenario]);
  const shown = useMemo(() => sketch && upToDate(sketch, scenario), [sketch, scenario]);
  useLayoutEffect(() => void (shownSketch.value = shown), [shown]);
  return shown;
}
