import type { JSX } from "preact";

type Props = { title: string; bars: [label: string, share: number][]; tone: "own" | "foe" };

const MOST_LABELS = 5;

const told = ([label, share]: Props["bars"][number]): string => `${label}: ${Math.round(100 * share)}%`;

export function Histogram({ title, bars, tone }: Props): JSX.Element {
  const tallest = Math.max(...bars.map(([, share]) => share));
  const labelEvery = Math.ceil(bars.length / MOST_LABELS);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class={`chart tone-${tone}`} role="img" aria-label={`${title}. ${bars.map(told).join(", ")}`}>
        <small>{Math.round(100 * tallest)}%</small>
        {bars.map(([label, share], place) => (
          <div key={label} title={told([label, share])}>
            <i style={{ height: `${(100 * share) / tallest}%` }} />
            {place % labelEvery === 0 && <span>{label}</span>}
          </div>
        ))}
      </div>
    </figure>
  );
}
