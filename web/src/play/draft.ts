// A command that is being put together.
import { atHeight, heightOf, isSame } from "../map/geometry";
import type { Square } from "../map/types";
import type { Command, Scene, Way } from "./types";
import { listedFor } from "./ways";

/** `height` is that of the squares to be picked. Without it they are level with whoever is there. */
export type Draft = {
  way: Way;
  targets: string[];
  points: Square[];
  height?: number;
  extras: Partial<Command>;
};

export function draftOf(scene: Scene, way: Way): Draft {
  const skill = listedFor(scene, way)[0]?.skill;
  return { way, targets: [], points: [], extras: skill ? { skill } : {} };
}

export function mostTargets({ takes }: Way): number {
  return takes.targets ?? takes.chosen ?? takes.passengers ?? 0;
}

/** Each dart or ray that has not been given a target goes to those that have, in turn, so that none is lost. */
export function shotsOf({ way, targets }: Draft): string[] {
  if (!way.takes.repeats || !targets.length) return targets;
  return Array.from({ length: mostTargets(way) }, (_, shot) => targets[shot % targets.length]);
}

export function commandOf(draft: Draft): Command {
  const { way, points, extras } = draft;
  const command = { ...way.command, ...extras };
  const targets = draft.targets.length > 1 ? shotsOf(draft) : draft.targets;
  if (targets.length > 1) command.targets = targets;
  else if (targets.length) command.target = targets[0];
  if (points.length > 1) command.points = points;
  else if (points.length) command.point = points[0];
  return command;
}

export function isAimed({ way: { takes }, targets, points }: Draft): boolean {
  if (takes.points) return points.length > 0;
  if (!takes.targets || targets.length) return true;
  return points.length > 0 && !takes.to_square;
}

/** Picking a creature again takes it back, unless it can be named more than once. */
export function withTarget(draft: Draft, id: string): Draft {
  const { way, targets } = draft;
  const most = mostTargets(way);
  const points = way.takes.or_square ? [] : draft.points;
  if (targets.includes(id) && !way.takes.repeats)
    return { ...draft, targets: targets.filter((each) => each !== id) };
  if (most === 1) return { ...draft, points, targets: [id] };
  return targets.length < most ? { ...draft, points, targets: [...targets, id] } : draft;
}

export function withPoint(draft: Draft, point: Square): Draft {
  const { way, points } = draft;
  const most = way.takes.points ?? 1;
  if (most === 1) return { ...draft, points: [point], targets: way.takes.or_square ? [] : draft.targets };
  if (points.some((each) => isSame(each, point)))
    return { ...draft, points: points.filter((each) => !isSame(each, point)) };
  return points.length < most ? { ...draft, points: [...points, point] } : draft;
}

/** What a pick on the map makes of it, or undefined if it takes nothing that is there. */
export function withPick(scene: Scene, draft: Draft, square: Square, id?: string): Draft | undefined {
  const { takes } = draft.way;
  const who = id === undefined ? undefined : scene.view.creatures[id];
  const takesSquare = takes.points || takes.or_square || takes.from_square || takes.to_square;
  const isBody = who?.status === "dead" && takesSquare;
  const namesCreatures = takes.targets || (mostTargets(draft.way) && !takes.points);
  if (id && who && namesCreatures && !isBody) return withTarget(draft, id);
  return takesSquare
    ? withPoint(draft, atHeight(square, draft.height ?? heightOf(who?.at ?? [])))
    : undefined;
}
