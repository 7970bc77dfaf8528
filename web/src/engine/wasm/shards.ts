// One simulation on every core. Shards hold whole counts, so the report is the same however they are cut.
import type { Keys, Reply } from "../types";
import type { Pool, Task } from "./pool";

const USUAL_TRIALS = 10000;
const FEWEST_TRIALS_IN_A_SHARD = 8;
/** Each shard holds the scenario, and all must fit in one request to merge them. */
const MOST_LETTERS_IN_ALL = 1 << 20;

/** A run with a time limit reports the first so many trials, which shards cannot give. */
export function shardsFor(body: Keys, letters: number, cores: number): number {
  const trials = Number(body.trials ?? USUAL_TRIALS);
  if ("within_ms" in body || !Number.isInteger(trials)) return 1;
  return Math.floor(Math.min(cores, trials / FEWEST_TRIALS_IN_A_SHARD, MOST_LETTERS_IN_ALL / letters));
}

export async function simulateInShards(pool: Pool, task: Task, body: Keys, shards: number): Promise<Reply> {
  const shares: number[] = Array(shards).fill(0);
  const runShard = async (index: number): Promise<Reply> => {
    const onProgress = (share: number): void => {
      shares[index] = share;
      task.onProgress?.(shares.reduce((sum, each) => sum + each) / shards);
    };
    const request = JSON.stringify({ ...body, shard: index + 1, shards });
    return pool.run({ ...task, route: "shard", body: request, onProgress });
  };
  const texts = [];
  for (const reply of await Promise.all([...shares.keys()].map(runShard))) {
    if (!reply.ok) return reply;
    texts.push(reply.shard);
  }
  return pool.run({
    route: "merge",
    body: JSON.stringify({ shards: texts }),
    signal: task.signal,
    isBrief: true,
  });
}
