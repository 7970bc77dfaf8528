// The fight in play is kept as a save, in its encounter's place in the store. The engine may forget it at any time.
import { call, Refusal } from "../engine/api";
import type { Keys } from "../engine/types";
import { scenario } from "../store/current";
import { writeSlot } from "../store/slots";
import type { Scenario } from "../store/types";
import { spacesOf, type Spaces } from "../watch/scenery";
import type { Line } from "../watch/types";
import { habitualAnswer, type Habits } from "./habits";
import type { Command, Scene } from "./types";

/** A decision that the player is shown. `command` led to it, and the lines from `newFrom` tell what came of that. */
type Step = { save: string; command?: Command; newFrom: number; before: Spaces };

export type Fight = Step & {
  side: string;
  lines: Line[];
  /** What Undo goes back to, the latest last. */
  earlier: Step[];
  habits: Habits;
  /** The encounter that it began from, as `essenceOf` gives it. */
  from: string;
  /** A command has been given, even if it was then undone, or it came from a file. */
  worthKeeping?: boolean;
  /** The fight whose place it took, which Undo goes back to from its start. */
  replaced?: Fight;
};

const UNDO_DEPTH = 50;
const randomNumber = (): number => 1 + Math.floor(Math.random() * 2 ** 31);
const ticket = randomNumber();

/** The one fight that this tab has open in the engine, and the save that it stands at. */
let open: { scene: Scene; save: string } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A fight answers one request at a time. */
function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** A new name changes nothing in a fight. */
export const essenceOf = (encounter: Scenario): string => JSON.stringify({ ...encounter, name: undefined });

const request = <Reply>({ fight }: Scene, sent: Keys): Promise<Reply> =>
  call<Reply>("play", { fight, ticket, request: sent });

async function holdOpen(scene: Scene): Promise<string> {
  const save = JSON.stringify((await request<{ save: Keys }>(scene, { ask: "save" })).save);
  open = { scene, save };
  return save;
}

async function openAfresh(keys: Keys): Promise<Scene> {
  const earlier = open;
  open = undefined;
  if (earlier) await call("close", { fight: earlier.scene.fight, ticket }).catch(() => undefined);
  return call<Scene>("open", { ...keys, ticket });
}

async function reopened({ save, side }: Fight): Promise<Scene> {
  if (open?.save !== save || open.scene.side !== side)
    open = { scene: await openAfresh({ scenario: save, name: "The saved fight", side }), save };
  return open.scene;
}

/** Runs a task on the fight, opening it from its save if the engine does not have it. */
function withOpen<Result>(fight: Fight, task: (scene: Scene) => Promise<Result>): Promise<Result> {
  return inTurn(() =>
    reopened(fight)
      .then(task)
      .catch((error) => {
        if (!(error instanceof Refusal) || error.code !== "no_such_fight") throw error;
        open = undefined;
        return reopened(fight).then(task);
      }),
  );
}

export const sceneOf = (fight: Fight): Promise<Scene> => inTurn(() => reopened(fight));

/** Asks what changes nothing. It is not asked at all if it is no longer wanted when its turn comes. */
export const ask = <Reply>(
  fight: Fight,
  question: Keys,
  isWanted: () => boolean,
): Promise<Reply | undefined> =>
  inTurn(async () => isWanted()).then((wanted) =>
    wanted ? withOpen(fight, (scene) => request<Reply>(scene, question)) : undefined,
  );

/** Gives the answers that are set to always or never, up to a decision that is the player's to make. */
async function pastHabits(first: Scene, habits: Habits): Promise<{ save: string; lines: Line[] }> {
  let scene = first;
  const lines = [...scene.lines];
  for (let answer; (answer = habitualAnswer(scene, habits)); lines.push(...scene.lines))
    scene = await request<Scene>(scene, answer);
  return { save: await holdOpen(scene), lines };
}

export function afterCommand(fight: Fight, command: Command): Promise<Fight> {
  return withOpen(fight, async (scene) => {
    // Until this has gone through, there is no telling where the engine's fight stands.
    open = { scene, save: "" };
    const { save, lines } = await pastHabits(await request<Scene>(scene, command), fight.habits);
    const left: Step = {
      save: fight.save,
      command: fight.command,
      newFrom: fight.newFrom,
      before: fight.before,
    };
    return {
      ...fight,
      save,
      command,
      worthKeeping: true,
      newFrom: fight.lines.length,
      before: spacesOf(scene.view),
      lines: [...fight.lines, ...lines],
      earlier: [...fight.earlier, left].slice(-UNDO_DEPTH),
    };
  });
}

/** Gives undefined where there is nothing to go back to. */
export function undone(fight: Fight): Fight | undefined {
  const step = fight.earlier.at(-1);
  if (!step) return fight.replaced;
  return {
    ...fight,
    ...step,
    lines: fight.lines.slice(0, fight.newFrom),
    earlier: fight.earlier.slice(0, -1),
  };
}

function begun(keys: Keys, habits: Habits): Promise<Fight> {
  const from = essenceOf(scenario.peek());
  return inTurn(async () => {
    const scene = await openAfresh(keys);
    const { save, lines } = await pastHabits(scene, habits);
    return { save, lines, side: scene.side, newFrom: lines.length, before: {}, earlier: [], habits, from };
  });
}

/** A fight of the open encounter, with fresh dice. With no `side`, the player has the first. */
export async function newFight(side?: string, last?: Fight): Promise<Fight> {
  const fight = await begun({ scenario: scenario.peek(), side, seed: randomNumber() }, last?.habits ?? {});
  return {
    ...fight,
    replaced: last?.worthKeeping ? { ...last, replaced: undefined } : last?.replaced,
  };
}

/** The file says which side was being played, under a key that only the page reads. */
export const savedFile = ({ save, side }: Fight): string =>
  JSON.stringify({ ...JSON.parse(save), played: side });

export const isSavedFight = (text: string): boolean => /"format"\s*:\s*"fray-save"/.test(text.slice(0, 200));

/** Makes it the open encounter's fight. It throws if the engine refuses the save. */
export async function keepSavedFight(text: string): Promise<void> {
  // What is wrong with a damaged one is for the engine to say.
  const { played } = await new Response(text).json().catch(() => ({}));
  const fight = await begun({ scenario: text, name: "The saved fight", side: played }, {});
  await writeSlot("fight", { ...fight, worthKeeping: true });
}
