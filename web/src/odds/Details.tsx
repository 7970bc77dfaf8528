// What a report says beyond its main figures.
import type { JSX } from "preact";
import { titleOf } from "../shell/words";
import { Histogram } from "./Histogram";
import { ChanceCell } from "./parts";
import type { Report, Risks } from "./types";

type Props = { report: Report };

const membersOf = (report: Report): Report["creatures"] =>
  report.creatures.filter(({ side }) => side === report.sides[0].name);

function ownPlay(report: Report): string {
  const tactics = new Set(membersOf(report).map((member) => member.tactics));
  return tactics.size === 1 ? `${titleOf([...tactics][0])} play` : "As they are set";
}

function otherPlay({ play, tactics }: Report["play"][number]): string {
  if (play === "foes_worse") return `Foes play ${tactics}`;
  return tactics === "casual" ? "Casual play, as at most tables" : `${titleOf(tactics)} play`;
}

export function OtherPlay({ report }: Props): JSX.Element | null {
  const others = [
    ...report.play.map((odds) => ({ ...odds, label: otherPlay(odds) })),
    ...(report.room ? [{ ...report.room, label: "In a room" }] : []),
  ];
  if (others.length === 0) return null;
  const row = (label: string, odds: Risks): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <ChanceCell chance={odds.win} />
      <ChanceCell chance={odds.any_death} />
    </tr>
  );
  return (
    <table class="other-play">
      <thead>
        <tr>
          <th>How it is played</th>
          <th>Wins</th>
          <th>A death</th>
        </tr>
      </thead>
      <tbody>
        {row(ownPlay(report), report.sides[0])}
        {others.map((odds) => row(odds.label, odds))}
      </tbody>
    </table>
  );
}

export function WhoFalls({ report }: Props): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Who</th>
          <th>Deals</th>
          <th>Drops</th>
          <th>Dies</th>
        </tr>
      </thead>
      <tbody>
        {membersOf(report).map(({ id, name, drop, death, damage_dealt }) => (
          <tr key={id}>
            <th scope="row">
              {name}
              <progress class="risk" aria-hidden value={drop.p} />
            </th>
            <td>{Math.round(damage_dealt)}</td>
            <ChanceCell chance={drop} />
            <ChanceCell chance={death} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Charts({ report }: Props): JSX.Element {
  const { hp_lost } = report.sides[0];
  return (
    <div class="charts">
      <Histogram
        title="Rounds"
        tone="own"
        bars={report.rounds.histogram.map(({ rounds, fights }) => [String(rounds), fights / report.trials])}
      />
      <Histogram
        title={`Hit Points lost, of ${hp_lost.of}`}
        tone="foe"
        bars={hp_lost.histogram.map(({ from, to, fights }) => [
          from === to ? String(to) : `≤${to}`,
          fights / report.trials,
        ])}
      />
    </div>
  );
}
