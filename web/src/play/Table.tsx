// One decision of a fight: the map, the prompt and all the ways to answer it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Pick } from "../map/Board";
import { heightOf, isSame, squaresWith } from "../map/geometry";
import type { Square, Token } from "../map/types";
import { eventScenery, groundScenery, spacesOf, together, tokensOf } from "../watch/scenery";
import { Story } from "../watch/Story";
import { TurnOrder } from "../watch/TurnOrder";
import { Actions } from "./Actions";
import { Aiming } from "./Aiming";
import { Commit } from "./Commit";
import { commandOf, draftOf, isAimed, withPick, type Draft } from "./draft";
import { HabitButtons, HabitList } from "./HabitControls";
import { closingOf, soleCommand, type Habits } from "./habits";
import type { Fight } from "./keeping";
import { Flight, moverOf, plainCommandAt, Steps } from "./moving";
import { planScenery } from "./planScenery";
import { Prompt } from "./Prompt";
import type { Command, Scene, Way } from "./types";
import { useAnswer, usePreview } from "./useAnswer";
import { actionOf, isCompound, needsMore } from "./ways";
import { forecastOf } from "./words";

type Props = {
  fight: Fight;
  scene: Scene;
  picture?: string;
  /** Resolves to why it was refused, or "". */
  send: (command: Command, habits?: Habits) => Promise<string>;
  keepHabits: (habits: Habits) => void;
};

/** What the player has set up for this decision. It is forgotten when the fight moves on. */
type Plan = { scene: Scene; draft?: Draft; height?: number; refusal?: string };

/** When the control that had the focus is gone, the focus goes to what took its place. */
function useFocusKeeper(action?: string): { current: HTMLElement | null } {
  const panel = useRef<HTMLElement>(null);
  const latest = useRef(action);
  const had = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null => panel.current!.querySelector(selector);
    const button = find(`[data-action="${CSS.escape(latest.current ?? "")}"]`);
    const focused = document.activeElement;
    if (had && (focused === document.body || !focused?.checkVisibility()))
      [find(".aiming h3"), button, find(".prompt h2")]
        .find((each) => each?.checkVisibility())
        ?.focus({ preventScroll: true });
    latest.current = action;
  });
  return panel;
}

function lastKnownTokens({ view }: Scene): Token[] {
  return Object.values(view.last_known ?? {}).map((at, index) => ({
    id: `hidden/${index}`,
    name: "A foe hid here",
    label: "?",
    at,
    span: 1,
    side: 1,
    classes: ["last-known"],
  }));
}

export function Table({ fight, scene, picture, send, keepHabits }: Props): JSX.Element {
  const [kept, setPlan] = useState<Plan>({ scene });
  const [hover, setHover] = useState<{ square: Square; id?: string }>();
  const [spares, setSpares] = useState(false);
  const plan = kept.scene === scene ? kept : { scene };
  const { draft } = plan;
  const { waiting, view } = scene;
  const panel = useFocusKeeper(draft && actionOf(draft.way));
  const mover = moverOf(scene);
  const height = plan.height ?? heightOf(view.creatures[mover ?? ""]?.at ?? []);

  const change = (next?: Draft): void => setPlan({ scene, draft: next });
  const refuse = (refusal: string): void => setPlan({ ...plan, refusal });
  const commit = (command: Command, habits?: Habits): void => {
    const knocksOut =
      spares && scene.ways.some((way) => way.command.with === command.with && way.takes.knock_out);
    void send(knocksOut ? { ...command, knock_out: true } : command, habits).then(
      (refusal) => refusal && refuse(refusal),
    );
  };
  const aim = (next: Draft): void => (isCompound(next.way) ? change(next) : commit(commandOf(next)));
  const take = (ways: Way[]): void => {
    const [way] = ways;
    const isPlain = waiting?.for === "choice" || !(way.takes.targets || way.takes.points || needsMore(way));
    const command = ways.length === 1 && isPlain && soleCommand(scene, JSON.stringify(way.command));
    if (command) commit(command);
    else change(draftOf(scene, way));
  };
  const pick = ({ square, token, byTouch, again }: Pick): void => {
    if (!waiting) return;
    if (!draft) {
      const command = plainCommandAt(scene, square, plan.height, token?.id);
      if (again) return;
      return typeof command === "string" ? refuse(command) : commit(command);
    }
    const next = withPick(scene, draft, square, token?.id);
    if (!next)
      return refuse(draft.way.takes.targets ? "It needs a creature." : "It is not aimed at a square.");
    // A finger cannot hover, so its first tap only shows the area.
    const onlyShows = byTouch && draft.way.takes.area && !isSame(draft.points[0], next.points[0]);
    if (onlyShows || isCompound(draft.way)) change(next);
    else if (!again) aim(next);
  };

  const considered = (): Command | undefined => {
    if (!draft) {
      const command = waiting && hover && plainCommandAt(scene, hover.square, plan.height, hover.id);
      return typeof command === "string" ? undefined : (command ?? undefined);
    }
    const isSettled = isCompound(draft.way) && draft.targets.length + draft.points.length > 0;
    const next = (hover && !isSettled && withPick(scene, draft, hover.square, hover.id)) || draft;
    return isAimed(next) ? commandOf(next) : undefined;
  };
  const command = considered();
  const { preview, refusal } = usePreview(fight, command);
  const isUsualReach = !mover || (mover === waiting?.actor && plan.height === undefined);
  const { reply } = useAnswer<{ reach: Square[] }>(
    fight,
    isUsualReach ? undefined : { ask: "reach", actor: mover, height },
  );

  const tokens = tokensOf(view, scene.side);
  const aimedAt = [...(draft?.targets ?? []), ...(preview?.targets.map(({ id }) => id) ?? [])];
  const ground = useMemo(
    () =>
      together(groundScenery(view, scene.zones), {
        marks: waiting ? [{ kind: "out-of-sight", squares: squaresWith(scene.sight, "0") }] : [],
      }),
    [scene],
  );
  const latest = useMemo(
    () => eventScenery(fight.lines.slice(fight.newFrom), fight.before, spacesOf(view)),
    [scene],
  );
  const reach = draft || !mover ? [] : isUsualReach ? scene.reach : (reply?.reach ?? []);
  const forecast = preview && forecastOf(scene, preview);
  const attack = !draft && command?.with && scene.ways.find((way) => way.command.with === command.with)?.name;
  const problem = plan.refusal ?? (draft ? refusal : undefined);

  return (
    <div class="table-parts" onKeyDown={({ key }) => key === "Escape" && change(undefined)}>
      <section class="card table-map" aria-label="The fight">
        <Board
          label="The map"
          ground={scene.map}
          picture={picture}
          follow={waiting ? view.creatures[waiting.actor].at : undefined}
          tokens={[
            ...lastKnownTokens(scene),
            ...tokens.map((token) => ({
              ...token,
              classes: [...(token.classes ?? []), aimedAt.includes(token.id) && "target"],
            })),
          ]}
          {...together(
            ground,
            { marks: [{ kind: "reach", squares: reach }] },
            draft ? {} : latest,
            planScenery(scene, draft, command, preview),
          )}
          onPick={pick}
          onHover={(square, token) => {
            setHover(square && { square, id: token?.id });
            if (square && plan.refusal) setPlan({ ...plan, refusal: undefined });
          }}
        >
          <p class={problem ? "refusal" : "hint"} role="status">
            {problem ||
              (forecast && `${attack ? `${attack} on ` : ""}${forecast}`) ||
              refusal ||
              (!draft &&
                mover &&
                `Pick a dotted square to move${waiting?.for === "turn" ? ", or a foe to attack it" : ""}.`)}
          </p>
        </Board>
      </section>
      <section class="card table-side" aria-label="Your decision" ref={panel}>
        <Prompt scene={scene}>
          {waiting && (
            <Commit class="primary" act={() => commit(closingOf(waiting))}>
              {waiting.for === "turn" ? "End turn" : "Pass"}
            </Commit>
          )}
        </Prompt>
        {draft && (
          <Aiming
            fight={fight}
            scene={scene}
            draft={draft}
            change={change}
            aim={aim}
            confirm={() => commit(commandOf(draft))}
          />
        )}
        {waiting && (
          <div class="choices" hidden={!!draft}>
            <Actions scene={scene} take={take} />
            <Steps scene={scene} commit={commit} />
            <Flight
              scene={scene}
              height={height}
              setHeight={(next) => setPlan({ scene, height: next })}
              commit={commit}
            />
            <div class="row closing">
              {waiting.for === "choice" && <HabitButtons scene={scene} waiting={waiting} answer={commit} />}
              {scene.ways.some(({ takes }) => takes.knock_out) && (
                <label class="tick">
                  <input type="checkbox" checked={spares} onChange={() => setSpares(!spares)} />
                  <small>Knock out, not kill</small>
                </label>
              )}
            </div>
          </div>
        )}
        <HabitList habits={fight.habits} keep={keepHabits} />
        <Story lines={fight.lines} newFrom={fight.newFrom} />
      </section>
      <section class="card table-order" aria-label="Creatures">
        <h2>{view.round ? `Round ${view.round}` : "Initiative"}</h2>
        <TurnOrder state={view} order={scene.order} tokens={tokens} names={scene.names} />
        {waiting && (
          <details>
            <summary>Sheet of {view.creatures[waiting.actor].name}</summary>
            <pre>{scene.sheet?.description}</pre>
          </details>
        )}
      </section>
    </div>
  );
}
