// A day is edited one fight at a time, as the scenario that the engine would make of it.
import type { Day, DayFight, Plan, Scenario, Side } from "./types";

/** The party needs these in every fight, so they are the day's. */
const SHARED_KEYS = ["creatures", "features", "spells"];

export const isDay = (plan: Plan): plan is Day => !plan.sides;

/** The places in `fights` that are not rests. */
export const fightsOf = (day: Day): number[] =>
  day.fights.flatMap((fight, place) => ("rest" in fight ? [] : [place]));

export function scenarioOfFight(day: Day, place: number): Scenario {
  const { foes, sides, ...own } = day.fights[place] as DayFight;
  const scenario: Scenario = { ...day, ...own, sides: [day.party, ...(foes ? [foes] : (sides ?? []))] };
  delete scenario.party;
  delete scenario.fights;
  if (own.name === undefined) delete scenario.name;
  return scenario;
}

const isPlaced = (side: Side): boolean => side.members.some((member) => member.at);

/** A square in one fight's map means nothing in the next, so a party that lines up by itself goes on doing so. */
function partyFor(day: Day, party: Side): Side {
  if (isPlaced(day.party)) return party;
  const unplaced = structuredClone(party);
  for (const member of unplaced.members) delete member.at;
  return unplaced;
}

export function withFight(old: Day, place: number, { sides, ...keys }: Scenario): Day {
  const day = structuredClone(old);
  const before = old.fights[place] as DayFight;
  const [party, ...foes] = sides;
  const fight: DayFight = {};
  for (const [key, value] of Object.entries(keys)) {
    const isInherited = key !== "name" && !(key in before);
    if (isInherited && SHARED_KEYS.includes(key)) day[key] = value;
    else if (!isInherited || JSON.stringify(value) !== JSON.stringify(old[key])) fight[key] = value;
  }
  // What this fight no longer takes from the day is handed to the fights that still do.
  for (const key of Object.keys(scenarioOfFight(old, place))) {
    if (key in keys || key === "name" || key === "sides" || !(key in day)) continue;
    for (const other of fightsOf(day))
      if (!SHARED_KEYS.includes(key)) (day.fights[other] as DayFight)[key] ??= day[key];
    delete day[key];
  }
  day.party = partyFor(old, party);
  day.fights[place] = foes.length === 1 ? { ...fight, foes: foes[0] } : { ...fight, sides: foes };
  return day;
}

export function dayFrom(scenario: Scenario): Day {
  const empty = { name: scenario.name, party: { members: [] }, fights: [{ foes: { members: [] } }] };
  return withFight(empty, 0, scenario);
}

/** A fight, and the rest that follows it. */
export type Stage = { fight: DayFight; rest?: string };

export const stagesOf = (day: Day): Stage[] =>
  fightsOf(day).map((place) => ({
    fight: day.fights[place] as DayFight,
    rest: day.fights[place + 1]?.rest as string | undefined,
  }));

export const withStages = (stages: Stage[]): Day["fights"] =>
  stages.flatMap(({ fight, rest }) => (rest ? [fight, { rest }] : [fight]));
