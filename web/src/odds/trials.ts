// How many fights make a full run of the odds. It suits the device, so it is kept apart from the user's work.
import { signal } from "@preact/signals";

const KEY = "fray-trials";
const USUAL = 4000;
export const TRIAL_CHOICES = [200, 1000, USUAL, 20000];

const kept = Number(localStorage.getItem(KEY));
export const trials = signal(TRIAL_CHOICES.includes(kept) ? kept : USUAL);

export function chooseTrials(count: number): void {
  trials.value = count;
  localStorage.setItem(KEY, String(count));
}

const FEWEST = 4;
const GROWTH = 6;

/** Rough odds come at once and sharpen in steps, which together cost less than two thirds of the full run. */
export function nextRun(played: number, full: number): number {
  const next = Math.max(FEWEST, GROWTH * played);
  return 2 * next > full ? full : next;
}
