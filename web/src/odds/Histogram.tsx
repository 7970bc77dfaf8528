import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from "chart.js";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

type Props = { title: string; bars: [label: string, share: number][]; colour: string };

export function Histogram({ title, bars, colour }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"bar"> | undefined>(undefined);
  useEffect(() => {
    if (canvas.current)
      chart.current = new Chart(canvas.current, {
        type: "bar",
        data: { datasets: [] },
        options: {
          animation: false,
          maintainAspectRatio: false,
          scales: {
            x: { grid: { display: false }, ticks: { maxRotation: 0 } },
            y: {
              ticks: {
                format: { style: "percent", maximumFractionDigits: 0, minimumFractionDigits: 0 },
                maxTicksLimit: 4,
              },
            },
          },
        },
      });
    return () => chart.current?.destroy();
  }, []);
  useEffect(() => {
    if (!chart.current) return;
    chart.current.data = {
      labels: bars.map(([label]) => label),
      datasets: [{ data: bars.map(([, share]) => share), backgroundColor: colour, borderRadius: 2 }],
    };
    chart.current.update();
  }, [String(bars)]);
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <div class="chart">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`${title}. ${bars.map(([label, share]) => `${label}: ${Math.round(100 * share)}%`).join(", ")}`}
        />
      </div>
    </figure>
  );
}
