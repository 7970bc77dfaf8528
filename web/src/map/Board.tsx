import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Ground, Square } from "./types";
import type { State } from "../watch/types";
import { initialsOf } from "../shell/words";

export type Token = {
  id: string;
  at: Square;
  span: number;
  side: number;
  health?: number;
  classes?: string;
  tip?: string;
};
export type Marks = { kind: string; squares: Square[]; strengths?: number[] };
type Props = {
  ground: Ground;
  tokens: Token[];
  marks?: Marks[];
  label: string;
  onPick?: (square: Square, token?: Token) => void;
  onDrag?: (square: Square) => void;
  onDrop?: (square: Square) => void;
  onHover?: (square: Square) => void;
};

export const TERRAIN: Record<string, string> = {
  ".": "floor",
  "#": "wall",
  ":": "rough",
  "~": "water",
  o: "cover",
  "+": "door",
  "%": "slit",
};
const SPANS: Record<string, number> = { large: 2, huge: 3, gargantuan: 4 };
const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isSame = (a?: Square, b?: Square): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function tokensOf(state: State, ownSide: string): Token[] {
  return Object.entries(state.creatures)
    .filter(([, who]) => who.status !== "fled" && who.status !== "reserve")
    .sort(([, a], [, b]) => Number(b.status === "dead") - Number(a.status === "dead"))
    .map(([id, who]) => ({
      id,
      at: who.at,
      span: SPANS[who.size] ?? 1,
      side: who.side === ownSide ? 0 : 1,
      health: who.max_hp ? (who.hp ?? 0) / who.max_hp : undefined,
      classes: [
        who.status,
        who.bloodied && "bloodied",
        who.seen === false && "heard",
        state.turn === id && "acting",
      ]
        .filter(Boolean)
        .join(" "),
      tip: who.conditions.join(", "),
    }));
}

function Piece({ token }: { token: Token }): JSX.Element {
  const { id, at, span, side, health, classes, tip } = token;
  return (
    <g
      class={`token side-${Math.min(side, 2)} ${classes ?? ""}`}
      data-id={id}
      style={{ transform: `translate(${at[0]}px, ${at[1]}px)` }}
    >
      <title>{[id, at[2] && `${5 * at[2]} feet up`, tip].filter(Boolean).join(": ")}</title>
      <circle cx={span / 2} cy={span / 2} r={span / 2 - 0.07} />
      <text x={span / 2} y={span / 2} font-size={0.42 * Math.sqrt(span)}>
        {initialsOf(id)}
        {at[2] ? "↑" : ""}
      </text>
      {health !== undefined && (
        <rect class="health" x={0.1} y={span - 0.13} height={0.11} width={health * (span - 0.2)} />
      )}
    </g>
  );
}

const outline = (squares: Square[]): string => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

function Terrain({ ground }: { ground: Ground }): JSX.Element {
  const width = ground.rows[0].length;
  const height = ground.rows.length;
  const squaresOf = (symbol: string): Square[] =>
    ground.rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? [[x, y]] : [])));
  const grid =
    [...Array(width).keys()].map((x) => `M${x} 0v${height}`).join("") +
    [...Array(height).keys()].map((y) => `M0 ${y}h${width}`).join("");
  return (
    <>
      <rect class="floor" width={width} height={height} />
      {Object.entries(TERRAIN)
        .slice(1)
        .map(([symbol, name]) => (
          <path key={name} class={name} d={outline(squaresOf(symbol))} />
        ))}
      <path class="grid" d={grid} />
      <path class="thin-wall" d={ground.walls.map(([from, to]) => `M${from}L${to}`).join("")} />
      {ground.objects.map(({ name, at }) => (
        <circle key={String(at)} class="door" cx={at[0] + 0.5} cy={at[1] + 0.5} r={0.25}>
          <title>{name}</title>
        </circle>
      ))}
    </>
  );
}

/** The map. The arrow keys move a cursor, and Enter picks its square. */
export function Board({
  ground,
  tokens,
  marks = [],
  label,
  onPick,
  onDrag,
  onDrop,
  onHover,
}: Props): JSX.Element {
  const width = ground.rows[0].length;
  const height = ground.rows.length;
  const terrain = useMemo(() => <Terrain ground={ground} />, [ground]);
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const pressed = useRef<Square | undefined>(undefined);
  const within = (x: number, y: number): Square => [
    Math.max(0, Math.min(width - 1, Math.floor(x))),
    Math.max(0, Math.min(height - 1, Math.floor(y))),
  ];
  const tokenAt = ([x, y]: Square): Token | undefined =>
    [...tokens]
      .reverse()
      .find(({ at, span }) => x >= at[0] && x < at[0] + span && y >= at[1] && y < at[1] + span);
  const squareOf = (event: PointerEvent): Square => {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
    );
    return within(point.x, point.y);
  };
  const point = (square: Square): void => {
    setCursor(square);
    onHover?.(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (step) point(within(cursor[0] + step[0], cursor[1] + step[1]));
    else if (event.key === "Enter" || event.key === " ") onPick?.(cursor, tokenAt(cursor));
    else return;
    event.preventDefault();
  };
  return (
    <svg
      class={`board ${ground.light} ${onPick ? "live" : ""} ${onDrag ? "painting" : ""}`}
      viewBox={`0 0 ${width} ${height}`}
      role={onPick ? "application" : "img"}
      tabindex={onPick ? 0 : undefined}
      onKeyDown={onKeyDown}
      aria-label={
        onPick
          ? `${label}. Arrow keys move and Enter picks. At ${cursor.join(", ")}: ${tokenAt(cursor)?.id ?? TERRAIN[ground.rows[cursor[1]]?.[cursor[0]]]}`
          : label
      }
      onPointerDown={(event) => {
        const square = (pressed.current = squareOf(event));
        setCursor(square);
        onPick?.(square, tokenAt(square));
      }}
      onPointerMove={(event) => {
        const square = squareOf(event);
        if (isSame(square, cursor)) return;
        point(square);
        if (event.buttons && pressed.current) onDrag?.(square);
      }}
      onPointerUp={(event) => {
        if (pressed.current && !isSame(pressed.current, squareOf(event))) onDrop?.(squareOf(event));
        pressed.current = undefined;
      }}
    >
      {terrain}
      {marks.map(({ kind, squares, strengths }, index) =>
        strengths ? (
          squares.map((square, at) => (
            <path key={`${index} ${square}`} class={kind} d={outline([square])} opacity={strengths[at]} />
          ))
        ) : (
          <path key={index} class={kind} d={outline(squares)} />
        ),
      )}
      {tokens.map((token) => (
        <Piece key={token.id} token={token} />
      ))}
      {onPick && <rect class="cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />}
    </svg>
  );
}
