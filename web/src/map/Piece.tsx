import type { JSX } from "preact";
import { FEET_PER_SQUARE, heightOf } from "./geometry";
import type { Square, Token } from "./types";
import { titleOf } from "../shell/words";

const MOST_BADGES = 3;

export function heightInWords(at: Square): string {
  const feet = FEET_PER_SQUARE * heightOf(at);
  return feet ? `${Math.abs(feet)} feet ${feet > 0 ? "up" : "down"}` : "";
}

export const tokenInWords = ({ name, at, hp, maxHp, conditions = [] }: Token): string =>
  [name, maxHp && `${hp} of ${maxHp} HP`, heightInWords(at), ...conditions.map(titleOf)]
    .filter(Boolean)
    .join(", ");

type BadgeProps = { kind: string; text: string; x: number; y: number };

function Badge({ kind, text, x, y }: BadgeProps): JSX.Element {
  const width = 0.1 + 0.14 * text.length;
  return (
    <g class={`badge-${kind}`} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-0.14} width={width} height={0.28} rx={0.12} />
      <text font-size={0.22}>{text}</text>
    </g>
  );
}

/** A creature on the map. A flier is lifted off its shadow, so that one below it shows too. */
export function Piece({ token, label }: { token: Token; label: string }): JSX.Element {
  const { id, at, span, side, hp = 0, maxHp, conditions = [], classes = [] } = token;
  const height = heightOf(at);
  const middle = span / 2;
  const radius = middle - 0.07;
  const badges = conditions.slice(0, MOST_BADGES).map((condition) => titleOf(condition).slice(0, 3));
  if (conditions.length > MOST_BADGES) badges[MOST_BADGES - 1] = `+${conditions.length - MOST_BADGES + 1}`;
  return (
    <g
      class={["token", `side-${Math.min(side, 2)}`, ...classes].filter(Boolean).join(" ")}
      data-id={id}
      data-at={at.join()}
      style={{ transform: `translate(${at[0]}px, ${at[1]}px)` }}
    >
      <title>{tokenInWords(token)}</title>
      {height > 0 && <circle class="shadow" cx={middle} cy={middle} r={radius} />}
      <g transform={height > 0 ? "translate(0.14 -0.18)" : undefined}>
        <circle class="body" cx={middle} cy={middle} r={radius} />
        <text
          class="label"
          x={middle}
          y={middle}
          font-size={Math.sqrt(span) * (label.length > 2 ? 0.32 : 0.42)}
        >
          {label}
        </text>
        {maxHp && hp > 0 && (
          <g class="health">
            <rect class="lost" x={0.08} y={span - 0.24} height={0.24} width={span - 0.16} rx={0.05} />
            <rect x={0.08} y={span - 0.24} height={0.24} width={(hp / maxHp) * (span - 0.16)} rx={0.05} />
            <text x={middle} y={span - 0.12} font-size={0.22}>
              {hp}
            </text>
          </g>
        )}
        {badges.map((text, index) => (
          <Badge key={index} kind="condition" text={text} x={0.14} y={0.12 + 0.28 * index} />
        ))}
        {height !== 0 && (
          <Badge
            kind="height"
            text={`${height > 0 ? "↑" : "↓"}${FEET_PER_SQUARE * Math.abs(height)}`}
            x={span - 0.2}
            y={0.12}
          />
        )}
      </g>
    </g>
  );
}
