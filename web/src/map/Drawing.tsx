// What lies on the map beside its creatures. One unit is one square.
import type { JSX } from "preact";
import { sizeOf, squaresWith, TERRAIN } from "./geometry";
import type { Arrow, Caption, Ground, Marks, Square } from "./types";

const outline = (squares: Square[]): string => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
const dots = (squares: Square[]): string => squares.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join("");

export function Terrain({ ground, picture }: { ground: Ground; picture?: string }): JSX.Element {
  const [width, height] = sizeOf(ground);
  const grid =
    [...Array(width).keys()].map((x) => `M${x} 0v${height}`).join("") +
    [...Array(height).keys()].map((y) => `M0 ${y}h${width}`).join("");
  return (
    <g class={picture ? "terrain pictured" : "terrain"}>
      <rect class="floor" width={width} height={height} />
      {picture && <image href={picture} width={width} height={height} preserveAspectRatio="none" />}
      {Object.entries(TERRAIN)
        .slice(1)
        .map(([symbol, name]) => (
          <path key={name} class={name} d={outline(squaresWith(ground.rows, symbol))} />
        ))}
      <path class="grid-lines" d={grid} />
      <path class="thin-wall" d={ground.walls.map(([from, to]) => `M${from}L${to}`).join("")} />
      {ground.objects.map(({ name, at }) => (
        <circle key={String(at)} class="door" cx={at[0] + 0.5} cy={at[1] + 0.5} r={0.25}>
          <title>{name}</title>
        </circle>
      ))}
    </g>
  );
}

export function Tint({ kind, squares, strengths }: Marks): JSX.Element {
  if (kind === "reach") return <path class="tint reach" d={dots(squares)} />;
  if (!strengths) return <path class={`tint ${kind}`} d={outline(squares)} />;
  return (
    <>
      {squares.map((square, index) => (
        <path key={index} class={`tint ${kind}`} d={outline([square])} opacity={strengths[index]} />
      ))}
    </>
  );
}

/** It starts and stops short of the middles of its first and last spaces, so as to leave their labels clear. */
export function ArrowLine({ kind, through }: Arrow): JSX.Element | null {
  const points = through.map(({ at, span }) => [at[0] + span / 2, at[1] + span / 2]);
  const last = points.length - 1;
  const heading = (from: number[], to: number[]): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
  const moved = ([x, y]: number[], angle: number, by: number): number[] => [
    x + by * Math.cos(angle),
    y + by * Math.sin(angle),
  ];
  if (last < 1 || points.every((point) => String(point) === String(points[0]))) return null;
  const angle = heading(points[last - 1], points[last]);
  const start = moved(points[0], heading(points[0], points[1]), 0.3 * through[0].span);
  const tip = moved(points[last], angle, -0.3 * through[last].span);
  return (
    <g class={`arrow ${kind}`}>
      <polyline points={[start, ...points.slice(1, last), moved(tip, angle, -0.2)].join(" ")} />
      <polygon points={[tip, moved(tip, angle + 0.5, -0.3), moved(tip, angle - 0.5, -0.3)].join(" ")} />
    </g>
  );
}

export function CaptionText({ kind, text, at, span }: Caption): JSX.Element {
  return (
    <text class={`caption ${kind}`} x={at[0] + span / 2} y={Math.max(0.25, at[1] + 0.06)}>
      {text}
    </text>
  );
}
