// The odds in one line, for where their panel is out of sight: on a phone, and behind a dialog.
import type { JSX } from "preact";
import { percent } from "../shell/words";
import { FEW_TRIALS } from "./parts";
import type { Odds } from "./useOdds";

export function glanceAt({ report, running }: Odds): string {
  if (!report) return running ? "Simulating…" : "No odds yet";
  const { win, any_death } = report.sides[0];
  const figures = `${percent(win.p)} wins · a death in ${percent(any_death.p)}`;
  return report.trials < FEW_TRIALS ? `A first look: ${figures}` : figures;
}

export const Glance = ({ odds }: { odds: Odds }): JSX.Element => (
  <a class="glance" href="#odds">
    {glanceAt(odds)}
  </a>
);
