// From a fight's state and its latest events to what the map draws.
import { SPANS } from "../map/geometry";
import type { Arrow, Caption, Marks, Space, Token } from "../map/types";
import { titleOf } from "../shell/words";
import type { Known, Line, Names, State, Zone } from "./types";

export type Scenery = { marks: Marks[]; arrows: Arrow[]; captions: Caption[] };
export type Spaces = Record<string, Space>;

export const isOnTheMap = ({ status }: Known): boolean => status !== "fled" && status !== "reserve";
export const featureName = (names: Names, id: string): string => names[id] ?? titleOf(id);
const spaceOf = ({ at, size }: Known): Space => ({ at, span: SPANS[size] ?? 1 });

export const spacesOf = ({ creatures }: State): Spaces =>
  Object.fromEntries(Object.entries(creatures).map(([id, who]) => [id, spaceOf(who)]));

/** `ownSide` has the first colour, and the rest have theirs in the order that they come. */
export function tokensOf({ creatures, turn }: State, ownSide: string): Token[] {
  const sides = [...new Set([ownSide, ...Object.values(creatures).map(({ side }) => side)])];
  return Object.entries(creatures)
    .filter(([, who]) => isOnTheMap(who))
    .map(([id, who]) => ({
      ...spaceOf(who),
      id,
      name: who.name,
      side: sides.indexOf(who.side),
      hp: who.hp,
      maxHp: who.max_hp,
      conditions: who.status === "dead" ? [] : who.conditions,
      classes: [
        who.status,
        who.bloodied && "bloodied",
        who.hidden && "hiding",
        who.seen === false && who.side !== ownSide && "heard",
        turn === id && "acting",
      ],
    }));
}

/** What lies on the ground: open doors, and zones with their names. */
export function groundScenery(state: State, zones: Zone[]): Scenery {
  const laid = zones.filter(({ squares }) => squares.length);
  return {
    marks: [
      { kind: "floor", squares: state.open_doors },
      ...laid.map(({ squares }) => ({ kind: "zone", squares })),
    ],
    arrows: [],
    captions: laid.map(({ name, squares }) => {
      const top = squares.filter(([, y]) => y === squares[0][1]);
      return { kind: "zone", text: name, at: [top[0][0], top[0][1] + 0.2], span: top.length };
    }),
  };
}

function healthCaptions(lines: Line[], after: Spaces): Caption[] {
  return Object.entries(after).flatMap(([id, space]) => {
    const total = (event: string): number =>
      lines.reduce(
        (sum, line) => sum + (line.event === event && line.who === id ? (line.amount ?? 0) : 0),
        0,
      );
    const [lost, healed] = [total("damage"), total("heals")];
    const text = [lost && `−${lost}`, healed && `+${healed}`].filter(Boolean).join(" ");
    return text ? [{ ...space, kind: lost > healed ? "hurt" : "healed", text }] : [];
  });
}

/** The moves, attacks, areas and wounds that some lines tell of. `before` is where everyone stood as they began. */
export function eventScenery(lines: Line[], before: Spaces, after: Spaces): Scenery {
  const spaces = { ...after, ...before };
  const arrows: Arrow[] = [];
  const trails = new Map<string, Arrow>();
  const aimedBy = (who: string, target: string): Arrow | undefined =>
    arrows.findLast(
      ({ kind, through }) => kind === "aimed" && through[0] === spaces[who] && through[1] === spaces[target],
    );
  for (const { event, who, target, targets, to, outcome, area } of lines) {
    if (!who || !spaces[who]) continue;
    if (event === "moves" && to) {
      if (!trails.has(who)) trails.set(who, { kind: "moved", through: before[who] ? [before[who]] : [] });
      spaces[who] = { ...spaces[who], at: to };
      trails.get(who)?.through.push(spaces[who]);
    } else if (event === "attack_roll" && target && spaces[target] && outcome) {
      const aimed = aimedBy(who, target);
      if (aimed) aimed.kind = outcome;
      else arrows.push({ kind: outcome, through: [spaces[who], spaces[target]] });
    } else if ((event === "casts" || event === "uses") && !area) {
      for (const id of new Set(targets ?? [target]))
        if (id && id !== who && spaces[id])
          arrows.push({ kind: "aimed", through: [spaces[who], spaces[id]] });
    }
  }
  return {
    marks: lines.flatMap(({ area }) => (area ? [{ kind: "area", squares: area }] : [])),
    arrows: [...trails.values(), ...arrows],
    captions: healthCaptions(lines, after),
  };
}

export const together = (...parts: Partial<Scenery>[]): Scenery => ({
  marks: parts.flatMap(({ marks }) => marks ?? []),
  arrows: parts.flatMap(({ arrows }) => arrows ?? []),
  captions: parts.flatMap(({ captions }) => captions ?? []),
});
