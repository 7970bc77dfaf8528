import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ArrowLine, CaptionText, Terrain, Tint } from "./Drawing";
import { covers, heightOf, isSame, sizeOf, TERRAIN } from "./geometry";
import { labelsFor } from "./labels";
import { usePicture } from "./pictures";
import { Piece, tokenInWords } from "./Piece";
import type { Arrow, Caption, Ground, Marks, Square, Token } from "./types";
import { useZoom } from "./useZoom";

/** `again` is true for the second click of a double click, and for a key that is held down. */
export type Pick = { square: Square; token?: Token; byTouch: boolean; again: boolean };

/** Follows a stroke, until it is finished or given up. */
export type Drag = { move: (square: Square) => void; finish: () => void; giveUp: () => void };

type Props = {
  label: string;
  ground: Ground;
  picture?: string;
  tokens: Token[];
  marks?: Marks[];
  arrows?: Arrow[];
  captions?: Caption[];
  /** The square to keep in view, and from which the keyboard's cursor starts. */
  follow?: Square;
  onPick?: (pick: Pick) => void;
  onHover?: (square?: Square, token?: Token) => void;
  /** What dragging from there does. Where it gives nothing, dragging pans the map. */
  dragFrom?: (square: Square, token?: Token) => Drag | undefined;
  /** Shown under the map, beside its zoom. */
  children?: ComponentChildren;
};
type Press = { x: number; y: number; moved: boolean; byTouch: boolean; drag?: Drag };

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const FEWEST_SQUARES_SHOWN = 5;
const SLIP_PIXELS = 6;

const isDead = (token: Token): number => Number(token.classes?.includes("dead") ?? false);
const lowestFirst = (a: Token, b: Token): number =>
  isDead(b) - isDead(a) || heightOf(a.at) - heightOf(b.at) || b.span - a.span;

/** The map. Only a click of the main button, a tap or Enter picks a square: never a scroll or a drag. */
export function Board(props: Props): JSX.Element {
  const { label, ground, marks = [], arrows = [], captions = [], follow, onPick, onHover, dragFrom } = props;
  const [width, height] = sizeOf(ground);
  const picture = usePicture(props.picture);
  const terrain = useMemo(() => <Terrain ground={ground} picture={picture} />, [ground, picture]);
  const tokens = [...props.tokens].sort(lowestFirst);
  const labels = labelsFor(props.tokens.filter((token) => !token.label).map(({ name }) => name));
  const frame = useRef<HTMLDivElement>(null);
  const board = useRef<SVGSVGElement>(null);
  const mostZoom = Math.max(2, Math.max(width, height) / FEWEST_SQUARES_SHOWN);
  const zoom = useZoom(frame, mostZoom);
  const [cursor, setCursor] = useState<Square>(follow ?? [0, 0]);
  const press = useRef<Press | undefined>(undefined);
  const keyedDrag = useRef<Drag | undefined>(undefined);

  const tokenAt = (square: Square): Token | undefined => tokens.filter((each) => covers(each, square)).at(-1);
  const within = (x: number, y: number): Square => [
    Math.max(0, Math.min(width - 1, Math.floor(x))),
    Math.max(0, Math.min(height - 1, Math.floor(y))),
  ];
  const squareOf = ({ clientX, clientY }: MouseEvent): Square => {
    const box = board.current!.getBoundingClientRect();
    return within((width * (clientX - box.x)) / box.width, (height * (clientY - box.y)) / box.height);
  };
  const point = (square: Square): void => {
    setCursor(square);
    onHover?.(square, tokenAt(square));
  };
  const bringIntoView = ([x, y]: Square): void => {
    const shown = frame.current!;
    const side = board.current!.clientWidth / width;
    const nearest = (now: number, room: number, at: number): number =>
      Math.min((at - 1) * side, Math.max(now, (at + 2) * side - room));
    shown.scrollTo(
      nearest(shown.scrollLeft, shown.clientWidth, x),
      nearest(shown.scrollTop, shown.clientHeight, y),
    );
  };
  useEffect(() => {
    if (!follow) return;
    setCursor(follow);
    bringIntoView(follow);
  }, [String(follow)]);

  const endDrags = (ending: "finish" | "giveUp"): void => {
    (keyedDrag.current ?? (press.current?.moved ? press.current.drag : undefined))?.[ending]();
    keyedDrag.current = undefined;
    if (press.current) press.current.drag = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = onPick && ARROWS[event.key];
    if (step) {
      const next = within(cursor[0] + step[0], cursor[1] + step[1]);
      if (event.shiftKey) keyedDrag.current ??= dragFrom?.(cursor, tokenAt(cursor));
      keyedDrag.current?.move(next);
      point(next);
      bringIntoView(next);
    } else if (onPick && (event.key === "Enter" || event.key === " ")) {
      onPick({ square: cursor.slice(0, 2), token: tokenAt(cursor), byTouch: false, again: event.repeat });
    } else if (ZOOM_KEYS[event.key]) {
      zoom.by(ZOOM_KEYS[event.key]);
    } else {
      if (event.key === "Escape") endDrags("giveUp");
      return;
    }
    event.preventDefault();
  };

  const onPointerDown = (event: PointerEvent): void => {
    endDrags("giveUp"); // A second finger means a pinch.
    if (!event.isPrimary || event.button !== 0) return;
    const square = squareOf(event);
    const byTouch = event.pointerType === "touch";
    const drag = dragFrom?.(square, tokenAt(square));
    press.current = { x: event.clientX, y: event.clientY, moved: false, byTouch, drag };
    board.current!.setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const square = squareOf(event);
    const held = event.buttons === 1 ? press.current : undefined;
    if (!held) {
      if (event.pointerType !== "touch" && !isSame(square, cursor)) point(square);
      return;
    }
    held.moved ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP_PIXELS;
    if (!held.moved) return;
    if (held.drag) {
      // A quick stroke comes as one event, with its bends inside it.
      for (const part of [...(event.getCoalescedEvents?.() ?? []), event]) held.drag.move(squareOf(part));
      setCursor(square);
    } else if (!held.byTouch) {
      frame.current!.scrollBy(held.x - event.clientX, held.y - event.clientY);
      [held.x, held.y] = [event.clientX, event.clientY];
    }
  };
  const onClick = (event: MouseEvent): void => {
    const { moved, byTouch = false } = press.current ?? {};
    press.current = undefined;
    if (moved) return;
    const square = squareOf(event);
    setCursor(square);
    onPick?.({ square, token: tokenAt(square), byTouch, again: event.detail > 1 });
  };

  const under = tokenAt(cursor);
  return (
    <div class="map">
      <div
        class="map-frame"
        ref={frame}
        role={onPick ? "application" : "group"}
        tabIndex={0}
        aria-label={onPick ? `${label}. Arrow keys move the cursor, and Enter picks.` : label}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => event.key === "Shift" && endDrags("finish")}
        onBlur={() => endDrags("finish")}
      >
        <svg
          ref={board}
          class={`board light-${ground.light} ${onPick ? "live" : ""}`}
          style={{ "--zoom": zoom.scale, "--shape": width / height }}
          viewBox={`0 0 ${width} ${height}`}
          aria-hidden="true"
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={() => endDrags("finish")}
          onPointerCancel={() => endDrags("giveUp")}
          onPointerEnter={(event) => event.pointerType !== "touch" && point(squareOf(event))}
          onPointerLeave={(event) => event.pointerType !== "touch" && onHover?.()}
          onTouchMove={(event) => press.current?.drag && event.cancelable && event.preventDefault()}
          onClick={onClick}
        >
          {terrain}
          {marks.map((each, index) => (
            <Tint key={index} {...each} />
          ))}
          {tokens.map((token) => (
            <Piece key={token.id} token={token} label={token.label ?? labels.get(token.name) ?? ""} />
          ))}
          {arrows.map((each, index) => (
            <ArrowLine key={index} {...each} />
          ))}
          {captions.map((each, index) => (
            <CaptionText key={index} {...each} />
          ))}
          {onPick && <rect class="cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />}
        </svg>
      </div>
      {onPick && (
        <span class="spoken" aria-live="polite">
          {cursor[0]}, {cursor[1]}:{" "}
          {under ? tokenInWords(under) : TERRAIN[ground.rows[cursor[1]]?.[cursor[0]]]}
        </span>
      )}
      <div class="map-foot">
        <div>{props.children}</div>
        <button aria-label="Zoom out" aria-disabled={zoom.scale <= 1} onClick={() => zoom.by(1 / ZOOM_STEP)}>
          −
        </button>
        <button
          aria-label="Zoom in"
          aria-disabled={zoom.scale >= mostZoom}
          onClick={() => zoom.by(ZOOM_STEP)}
        >
          +
        </button>
      </div>
    </div>
  );
}
