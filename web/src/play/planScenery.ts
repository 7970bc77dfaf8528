import { squaresOf } from "../map/geometry";
import type { Arrow, Marks } from "../map/types";
import { spacesOf, type Scenery } from "../watch/scenery";
import type { Draft } from "./draft";
import type { Command, Preview, Scene } from "./types";
import { listedFor } from "./ways";

/** What the map shows of a command that is only being thought of. */
export function planScenery(
  scene: Scene,
  draft?: Draft,
  command?: Command,
  preview?: Preview,
): Partial<Scenery> {
  const spaces = spacesOf(scene.view);
  const marks: Marks[] = [];
  const arrows: Arrow[] = [];
  if (draft && !draft.way.takes.area) {
    const squares = listedFor(scene, draft.way).flatMap(({ point }) => (point ? [point] : []));
    marks.push({ kind: "suggested", squares });
  }
  marks.push(
    { kind: "area", squares: preview?.squares ?? [] },
    { kind: "picked", squares: draft?.points ?? [] },
  );
  if (command?.to && preview) {
    const from = spaces[command.actor];
    marks.push({ kind: "picked", squares: squaresOf({ ...from, at: command.to }) });
    arrows.push({ kind: "route", through: [from, ...preview.path.map((at) => ({ ...from, at }))] });
    for (const id of preview.provokes) arrows.push({ kind: "provokes", through: [spaces[id], from] });
  }
  return { marks, arrows };
}
