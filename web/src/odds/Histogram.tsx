import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from "chart.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

type Props = { title: string; bars: [label: string, share: number][]; tone: "own" | "foe" };

/** Changes with the theme, whether that is the system's or the page's own. */
function useThemeChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const count = (): void => setChanges((before) => before + 1);
    const system = matchMedia("(prefers-color-scheme: dark)");
    const page = new MutationObserver(count);
    system.addEventListener("change", count);
    page.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => {
      system.removeEventListener("change", count);
      page.disconnect();
    };
  }, []);
  return changes;
}

export function Histogram({ title, bars, tone }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const themeChanges = useThemeChanges();
  useEffect(() => {
    if (!canvas.current) return;
    // A canvas takes no colour from a style sheet, so odds.css lends it three.
    const { color, accentColor, borderColor } = getComputedStyle(canvas.current);
    const chart = new Chart(canvas.current, {
      type: "bar",
      data: {
        labels: bars.map(([label]) => label),
        datasets: [{ data: bars.map(([, share]) => share), backgroundColor: accentColor, borderRadius: 2 }],
      },
      options: {
        animation: false,
        maintainAspectRatio: false,
        scales: {
          x: { grid: { display: false }, ticks: { color, maxRotation: 0 } },
          y: {
            grid: { color: borderColor },
            ticks: {
              color,
              format: { style: "percent", maximumFractionDigits: 0, minimumFractionDigits: 0 },
              maxTicksLimit: 4,
            },
          },
        },
      },
    });
    return () => chart.destroy();
  }, [String(bars), themeChanges]);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="chart">
        <canvas
          ref={canvas}
          class={`tone-${tone}`}
          role="img"
          aria-label={`${title}. ${bars.map(([label, share]) => `${label}: ${Math.round(100 * share)}%`).join(", ")}`}
        />
      </div>
    </figure>
  );
}
