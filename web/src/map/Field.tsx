import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board, type Drag, type Pick } from "./Board";
import { painted, place, setRows } from "./edits";
import { atHeight, covers, heightOf, isSame, isSolid, lineTo, misfit, sizeOf, TERRAIN } from "./geometry";
import { MapSettings } from "./MapSettings";
import { pictureOf } from "./pictures";
import type { Marks, Sketched, Square, Token } from "./types";
import { useSketch } from "./useSketch";
import type { Report } from "../odds/types";
import { titleOf } from "../shell/words";
import type { Edit } from "../store/scenario";
import type { Scenario } from "../store/types";

type Props = { scenario: Scenario; report?: Report; edit: Edit };

/** A creature that has been picked up, and the square that it is held over. */
type Held = { id: string; over?: Square };

function heatOf(report?: Report): Marks {
  const falls = report?.sides[0].falls ?? [];
  const most = Math.max(...falls.map(({ count }) => count));
  return {
    kind: "heat",
    squares: falls.map(({ at }) => at),
    strengths: falls.map(({ count }) => 0.75 * (count / most) ** 0.75),
  };
}

/** The map in Build. A whole stroke, or a whole drag, is one edit. */
export function Field({ scenario, report, edit }: Props): JSX.Element {
  const sketch = useSketch(scenario);
  const [brush, setBrush] = useState("");
  const [stroke, setStroke] = useState<Square[]>([]);
  const [held, setHeld] = useState<Held>();
  const [refusal, setRefusal] = useState("");
  const [showsHeat, setShowsHeat] = useState(true);
  useEffect(() => setRefusal(""), [brush]);
  const shown = useMemo(
    () => sketch && { ...sketch.ground, rows: painted(sketch.ground.rows, stroke, brush) },
    [sketch, stroke],
  );
  if (!sketch || !shown) return <section class="card field" aria-label="Map" aria-busy="true" />;
  const { ground, creatures } = sketch;
  const afoot = creatures.filter(({ rides }) => !rides);

  const blockerAt = (square: Square): Sketched | undefined =>
    isSolid(brush) ? afoot.find((who) => who.pinned && covers(who, square)) : undefined;
  const paint = (squares: Square[]): void => {
    const blocker = squares.map(blockerAt).find(Boolean);
    const rows = painted(
      ground.rows,
      squares.filter((square) => !blockerAt(square)),
      brush,
    );
    if (String(rows) !== String(ground.rows)) edit((next) => setRows(next, rows));
    setStroke([]);
    setRefusal(blocker ? `${blocker.name} stands there, so its space was not painted.` : "");
  };
  const strokeFrom = (start: Square): Drag => {
    const squares = [start];
    return {
      move: (square) => {
        if (isSame(square, squares.at(-1))) return;
        squares.push(...lineTo(squares.at(-1)!, square));
        setStroke(squares.filter((each) => !blockerAt(each)));
      },
      finish: () => paint(squares),
      giveUp: () => setStroke([]),
    };
  };

  const misfitOf = (who: Sketched, at: Square): string =>
    misfit(
      ground,
      { at, span: who.span },
      afoot.filter((other) => other !== who),
    );
  const put = (who: Sketched, square: Square): void => {
    const at = atHeight(square, heightOf(who.at));
    const why = misfitOf(who, at);
    setRefusal(why && `${who.name} cannot stand there: ${why}.`);
    setHeld(undefined);
    if (!why && !isSame(at, who.at)) edit((next) => place(next, ground.rows, creatures, who.id, at));
  };
  /** A rider goes where its mount does, so it is the mount that is taken. */
  const takenAt = (square: Square, token?: Token): Sketched | undefined =>
    token && (afoot.find(({ id }) => id === token.id) ?? afoot.find((who) => covers(who, square)));
  const carryFrom = (start: Square, token?: Token): Drag | undefined => {
    const who = takenAt(start, token);
    if (!who || !token) return undefined;
    let over = who.at;
    return {
      move: (square) => {
        over = [0, 1].map((axis) => token.at[axis] + square[axis] - start[axis]);
        setHeld({ id: who.id, over });
      },
      finish: () => put(who, over),
      giveUp: () => setHeld(undefined),
    };
  };
  const inHand = afoot.find(({ id }) => id === held?.id);
  const pick = ({ square, token }: Pick): void => {
    const who = takenAt(square, token);
    if (brush) paint([square]);
    else if (inHand && who !== inHand) put(inHand, square);
    else setHeld(who && !inHand ? { id: who.id } : undefined);
  };

  const [width, height] = sizeOf(ground);
  const tokens = creatures.map((who): Token => {
    const over = who === inHand && held?.over ? atHeight(held.over, heightOf(who.at)) : undefined;
    const [x, y] = over ?? who.at;
    // One that is off the map is drawn at its edge, from where it can be dragged on.
    const within = [Math.min(x, width - who.span), Math.min(y, height - who.span)].map((each) =>
      Math.max(0, each),
    );
    const isWrong = over ? misfitOf(who, over) : who.mistake;
    return {
      ...who,
      at: atHeight(within, heightOf(who.at)),
      classes: [who === inHand && "held", isWrong && "wrong"],
    };
  });
  const wrong = creatures.find(({ mistake }) => mistake);
  const problem = refusal || (wrong && `${wrong.name} is marked, because ${wrong.mistake}.`);
  const choose = (symbol: string): void => {
    setBrush(symbol);
    setHeld(undefined);
  };

  return (
    <section
      class="card field"
      aria-label="Map"
      onKeyDown={({ key }) => key === "Escape" && setHeld(undefined)}
    >
      <div class="row map-tools" role="group" aria-label="Map tools">
        <button aria-pressed={!brush} onClick={() => choose("")}>
          Place
        </button>
        {Object.entries(TERRAIN).map(([symbol, name]) => (
          <button key={name} aria-pressed={brush === symbol} onClick={() => choose(symbol)}>
            <i class={`swatch ${name}`} />
            {titleOf(name)}
          </button>
        ))}
      </div>
      <Board
        label="The map"
        ground={shown}
        picture={pictureOf(scenario)}
        marks={showsHeat && !brush ? [heatOf(report)] : []}
        tokens={tokens}
        onPick={pick}
        dragFrom={brush ? strokeFrom : carryFrom}
      >
        {problem && !inHand ? (
          <p class="refusal" role="status">
            {problem}
          </p>
        ) : (
          <p class="hint">
            {brush && "Click or drag to paint. With the keys, hold Shift."}
            {!brush &&
              (inHand
                ? `Now pick a square for ${inHand.name}.`
                : "Drag a creature, or pick it and then a square.")}
          </p>
        )}
      </Board>
      <label class="tick">
        <input type="checkbox" checked={showsHeat} onChange={() => setShowsHeat(!showsHeat)} />
        <i class="swatch heat" />
        Where the first side falls
      </label>
      <MapSettings scenario={scenario} sketch={sketch} edit={edit} refuse={setRefusal} />
    </section>
  );
}
