import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Actions, targetsOf } from "./Actions";
import { call, download, problemOf } from "../engine/api";
import { Board, isSame, tokensOf, type Marks, type Token } from "../map/Board";
import { sideName } from "../store/scenario";
import { Standing, Story } from "../watch/Story";
import type { Keys } from "../engine/types";
import type { Square } from "../map/types";
import type { Command, Preview, Turn } from "./types";
import type { Scenario } from "../store/types";
import type { Line } from "../watch/types";
import { titleOf } from "../shell/words";

const KEY = "fray-fight";

/** The server keeps only so many fights open. */
async function closeEarlier(): Promise<void> {
  const fight = Number(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  if (fight) await call("close", { fight }).catch(problemOf);
}

function promptOf({ waiting, view }: Turn): string {
  if (!waiting) return view.winner ? `The fight is won by ${view.winner}.` : "The fight is a draw.";
  const { movement, slots } = view.creatures[waiting.actor];
  const cause =
    waiting.because_of && waiting.because_of !== waiting.actor
      ? `, because of ${titleOf(waiting.because_of)}`
      : "";
  if (waiting.for === "choice")
    return `${titleOf(waiting.actor)} may ${waiting.question === "opportunity_attack" ? "make an Opportunity Attack" : "react"}${cause}.`;
  return `${titleOf(waiting.actor)}'s turn: ${movement} feet to move${slots?.length ? `, slots ${slots.join("/")}` : ""}.`;
}

export function Play({ scenario }: { scenario: Scenario }): JSX.Element {
  const [side, setSide] = useState(sideName(scenario, 0));
  const [turn, setTurn] = useState<Turn>();
  const [lines, setLines] = useState<Line[]>([]);
  const [chosen, setChosen] = useState<Command[]>([]);
  const [preview, setPreview] = useState<Preview & { at: Square }>();
  const [problem, setProblem] = useState("");
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const complain = (error: unknown): void => setProblem(problemOf(error));
  const choose = (options: Command[]): void => {
    setChosen(options);
    setPreview(undefined);
  };
  const show = (next: Turn, earlier: (lines: Line[]) => Line[]): void => {
    setTurn(next);
    setLines((old) => [...earlier(old), ...next.lines]);
    setProblem("");
    choose([]);
  };
  const start = async (): Promise<void> => {
    await closeEarlier();
    const next = await call<Turn>("open", { scenario, side, seed: Math.floor(Math.random() * 2 ** 31) });
    sessionStorage.setItem(KEY, String(next.fight));
    show(next, () => []);
  };
  useEffect(() => void start().catch(complain), [scenario, side]);
  if (!turn)
    return (
      <main>
        <p class={problem ? "problem" : "hint"}>{problem || "Rolling Initiative…"}</p>
      </main>
    );

  // A fight answers one request at a time.
  const request = <Reply,>(sent: Keys): Promise<Reply> => {
    const reply = queue.current.then(() => call<Reply>("play", { fight: turn.fight, request: sent }));
    queue.current = reply.catch(problemOf);
    return reply;
  };
  const send = (sent: Keys): void =>
    void request<Turn>(sent).then(
      (next) => show(next, (old) => (sent.undo ? [...old, { event: "round", text: "Undone" }] : old)),
      complain,
    );
  const { waiting, view } = turn;
  const placed = chosen.find((option) => option.point && !option.target);
  const look = (at: Square, refused: (error: unknown) => void = () => setPreview(undefined)): void => {
    if (placed)
      request<{ preview: Preview }>({ ask: "preview", command: { ...placed, point: at } }).then(
        (reply) => setPreview({ ...reply.preview, at }),
        refused,
      );
  };

  // With nothing chosen, a click on a foe attacks it, and one on the ground moves there.
  const pick = (at: Square, token?: Token): void => {
    const isFoe = token && token.side > 0 && view.creatures[token.id].status === "up";
    const aimed = (
      chosen.length
        ? chosen
        : isFoe
          ? (waiting?.options.filter((option) => option.do === "attack") ?? [])
          : []
    ).find((option) => String(targetsOf(option)) === token?.id);
    if (aimed) send(aimed);
    else if (placed && !isSame(preview?.at, at)) look(at, complain);
    else if (placed) send({ ...placed, point: at });
    else if (chosen.length || isFoe)
      setProblem(
        token
          ? `${titleOf(token.id)} cannot be its target from here.`
          : "Pick a target, or the action again to take it back.",
      );
    else if (waiting)
      send({
        do: "move",
        actor: waiting.options.find((option) => option.do === "move")?.actor ?? waiting.actor,
        to: turn.reach.find((square) => isSame(square, at)) ?? at,
      });
  };
  const targets = new Set(preview?.creatures ?? chosen.flatMap(targetsOf));
  const marks: Marks[] = [
    { kind: "floor", squares: view.open_doors },
    {
      kind: "unseen-ground",
      squares: waiting
        ? turn.sight.flatMap((row, y) => [...row].flatMap((seen, x) => (seen === "0" ? [[x, y]] : [])))
        : [],
    },
    ...turn.zones.map(({ squares }) => ({ kind: "zone", squares })),
    { kind: "reach", squares: chosen.length ? [] : turn.reach },
    { kind: "area", squares: preview?.squares ?? [] },
  ];
  const save = (): void =>
    void request<{ save: Keys }>({ ask: "save" }).then(
      (reply) => download("fight.save", JSON.stringify(reply.save)),
      complain,
    );
  return (
    <main class="stage">
      <section class="card">
        <div class="row">
          <select
            aria-label="Side to play"
            value={side}
            onChange={(event) => setSide(event.currentTarget.value)}
          >
            {scenario.sides.map((_, each) => (
              <option key={each} value={sideName(scenario, each)}>
                Play {sideName(scenario, each)}
              </option>
            ))}
          </select>
          <button onClick={() => start().catch(complain)}>New fight</button>
          <button onClick={() => send({ undo: true })}>Undo move</button>
          <button onClick={save}>Save fight</button>
          <b>Round {view.round}</b>
        </div>
        <Board
          label="The fight"
          ground={turn.map}
          marks={marks}
          onPick={pick}
          onHover={look}
          tokens={tokensOf(view, side).map((token) => ({
            ...token,
            classes: `${token.classes} ${targets.has(token.id) ? "target" : ""}`,
          }))}
        />
        <Standing state={view} ownSide={side} />
      </section>
      <section class="card">
        <h2 class={waiting?.for === "choice" ? "prompt reaction" : "prompt"} aria-live="polite">
          {promptOf(turn)}
        </h2>
        {waiting && <Actions waiting={waiting} chosen={chosen} choose={choose} send={send} />}
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          waiting?.for === "turn" &&
          !chosen.length && <p class="hint">Click a tinted square to move, or a foe to attack it.</p>
        )}
        <Story lines={lines} />
      </section>
    </main>
  );
}
