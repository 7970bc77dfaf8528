// Answers that the player has set to always or never, so as not to be asked again.
import { listedFor, needsMore } from "./ways";
import type { Command, Scene, Waiting } from "./types";

/** `answer` is the way to take, as its command's JSON. With none, the answer is to pass. */
export type Habits = Record<string, { label: string; answer?: string }>;

export const habitKey = ({ actor, question, with: feature }: Waiting): string =>
  [actor, question, feature].join("/");

export const closingOf = ({ options }: Waiting): Command => options[options.length - 1];

/** The whole command for a way, where the prompt leaves nothing more to choose. */
export function soleCommand(scene: Scene, answer: string): Command | undefined {
  const way = scene.ways.find(({ command }) => JSON.stringify(command) === answer);
  const listed = way && !needsMore(way) ? listedFor(scene, way) : [];
  return listed.length === 1 && !listed[0].point ? listed[0] : undefined;
}

export function habitualAnswer(scene: Scene, habits: Habits): Command | undefined {
  const habit = scene.waiting?.for === "choice" && habits[habitKey(scene.waiting)];
  if (!habit || !scene.waiting) return undefined;
  return habit.answer ? soleCommand(scene, habit.answer) : closingOf(scene.waiting);
}
