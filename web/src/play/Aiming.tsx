import type { JSX } from "preact";
import { covers, isSame } from "../map/geometry";
import type { Square } from "../map/types";
import { spacesOf } from "../watch/scenery";
import { Commit } from "./Commit";
import {
  commandOf,
  draftOf,
  isAimed,
  mostTargets,
  shotsOf,
  withPoint,
  withTarget,
  type Draft,
} from "./draft";
import { creaturesIn, Extras } from "./Extras";
import type { Fight } from "./keeping";
import type { Scene, Way } from "./types";
import { usePreview } from "./useAnswer";
import { actionOf, costOf, FACETS, isCompound, listedFor, targetsOf, wayWith } from "./ways";
import { nameOf, oddsOf } from "./words";

type Props = {
  fight: Fight;
  scene: Scene;
  draft: Draft;
  change: (draft?: Draft) => void;
  /** A pick, which sends the command if nothing more is needed. */
  aim: (draft: Draft) => void;
  confirm: () => void;
};

const MOST_BUTTONS_FOR_A_FACET = 6;
const MOST_ODDS_SHOWN = 12;

function instructionFor(way: Way): string {
  const {
    targets = 0,
    points = 0,
    repeats,
    chosen,
    passengers,
    from_square,
    to_square,
    or_square,
  } = way.takes;
  if (repeats && targets > 1)
    return `Pick a creature for each of its ${targets} shots. Those left over are shared out.`;
  if (from_square) return "Pick whom it strikes, and a square for it if you care where it goes.";
  if (to_square) return "Pick a creature, and then the square to send it to.";
  if (targets > 1) return `Pick up to ${targets} creatures.`;
  if (targets)
    return or_square ? "Pick a creature, or a square where a hidden one may be." : "Pick a creature.";
  const squares =
    points > 1 ? `Pick up to ${points} squares on the map.` : points ? "Pick a square on the map." : "";
  if (passengers) return `${squares} Pick anyone who comes along.`;
  return chosen ? `${squares} Pick whom it takes, or leave that to the usual choice.` : squares;
}

function Facets({ scene, draft, change }: Props): JSX.Element {
  const ways = scene.ways.filter((way) => actionOf(way) === actionOf(draft.way));
  const choose = (facet: string, label: string): void => {
    const next = draftOf(scene, wayWith(ways, draft.way, facet, label));
    const isAimedAlike = facet === "Slot" || facet === "Takes";
    change(
      isAimedAlike
        ? { ...draft, way: next.way, targets: draft.targets.slice(0, mostTargets(next.way)) }
        : next,
    );
  };
  return (
    <>
      {Object.entries(FACETS).map(([facet, labelOf]) => {
        const labels = [...new Set(ways.map(labelOf))];
        if (labels.length < 2) return null;
        return labels.length > MOST_BUTTONS_FOR_A_FACET ? (
          <label key={facet} class="row facet">
            <small>{facet}</small>
            <select value={labelOf(draft.way)} onChange={(event) => choose(facet, event.currentTarget.value)}>
              {labels.map((label) => (
                <option key={label}>{label}</option>
              ))}
            </select>
          </label>
        ) : (
          <div key={facet} class="row facet" role="group" aria-label={facet}>
            <small>{facet}</small>
            {labels.map((label) => (
              <button
                key={label}
                aria-pressed={labelOf(draft.way) === label}
                onClick={() => choose(facet, label)}
              >
                {label}
              </button>
            ))}
          </div>
        );
      })}
    </>
  );
}

function TargetButton(props: Props & { id: string; showsOdds: boolean }): JSX.Element {
  const { fight, scene, draft, change, aim, id, showsOdds } = props;
  const { preview } = usePreview(
    fight,
    showsOdds ? commandOf({ ...draft, targets: [id], points: [] }) : undefined,
  );
  const prospect = preview?.targets.find((each) => each.id === id);
  const shots = shotsOf(draft).filter((each) => each === id).length;
  // Its damage is that of all the shots, which may be shared out.
  const odds = prospect && oddsOf(draft.way.takes.repeats ? { ...prospect, damage: 0 } : prospect);
  const isAlly = scene.view.creatures[id].side === scene.side;
  const label = (
    <>
      <b>
        {nameOf(scene, id)}
        {draft.way.takes.repeats && shots > 0 && ` ×${shots}`}
      </b>{" "}
      <small>{isAlly && draft.way.for_foes ? "your own side!" : odds || "\u00a0"}</small>
    </>
  );
  return isCompound(draft.way) ? (
    <button
      class="action"
      data-target={id}
      aria-pressed={shots > 0}
      onClick={() => change(withTarget(draft, id))}
    >
      {label}
    </button>
  ) : (
    <Commit class="action" data-target={id} act={() => aim(withTarget(draft, id))}>
      {label}
    </Commit>
  );
}

/** Those that it is most likely meant for come first. */
function candidatesFor(scene: Scene, draft: Draft): string[] {
  const { way } = draft;
  if (!mostTargets(way)) return [];
  const listed = listedFor(scene, way).flatMap(targetsOf);
  const ids = way.takes.targets ? listed : creaturesIn(scene).map(({ id }) => id);
  const isUnlikely = (id: string): number =>
    Number((scene.view.creatures[id].side === scene.side) === !!way.for_foes);
  return [...new Set([...ids, ...draft.targets])].sort((a, b) => isUnlikely(a) - isUnlikely(b));
}

/** The listed squares that can be given a name: those of a creature, and where a hidden one was last. */
function landmarksFor(scene: Scene, way: Way): [string, Square][] {
  const spaces = Object.entries(spacesOf(scene.view)).filter(
    ([id]) => scene.view.creatures[id].status !== "dead",
  );
  const named = listedFor(scene, way).flatMap(({ point }): [string, Square][] => {
    if (!point) return [];
    const id = way.takes.area && spaces.find(([, space]) => covers(space, point))?.[0];
    if (id) return [[`At ${nameOf(scene, id)}`, point]];
    const hid = Object.values(scene.view.last_known ?? {}).some((at) => isSame(at, point));
    return hid ? [[`Where a foe hid, at ${point[0]}, ${point[1]}`, point]] : [];
  });
  return [...new Map(named)];
}

/** How an action is to be taken, and at whom. */
export function Aiming(props: Props): JSX.Element {
  const { scene, draft, change, aim, confirm } = props;
  const { way, targets, points } = draft;
  const candidates = candidatesFor(scene, draft);
  const confirms = isCompound(way) || isAimed(draft);
  return (
    <div class="aiming" role="group" aria-label={way.name}>
      <div class="bar">
        <h3 tabIndex={-1}>
          {way.name} <small>{costOf(scene, way)}</small>
        </h3>
        <button onClick={() => change(undefined)}>Cancel</button>
      </div>
      <Facets {...props} />
      <Extras scene={scene} draft={draft} change={change} />
      <p>{instructionFor(way)}</p>
      <div class="shelf targets">
        {candidates.map((id, index) => (
          <TargetButton
            key={id}
            {...props}
            id={id}
            showsOdds={!!way.takes.targets && index < MOST_ODDS_SHOWN}
          />
        ))}
        {landmarksFor(scene, way).map(([name, point]) => (
          <Commit key={name} data-point={point.join()} act={() => aim(withPoint(draft, point))}>
            {name}
          </Commit>
        ))}
      </div>
      {confirms && (
        <div class="row">
          <Commit class="primary" disabled={!isAimed(draft)} act={confirm}>
            {way.command.do === "cast" ? "Cast" : "Go ahead"}
          </Commit>
          {targets.length + points.length > 0 && (
            <button onClick={() => change({ ...draft, targets: [], points: [] })}>Pick again</button>
          )}
        </div>
      )}
      <details>
        <summary>What it does</summary>
        <p class="hint">{way.about}</p>
      </details>
    </div>
  );
}
