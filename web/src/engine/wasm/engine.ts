// The routes of docs/web.md, answered by the library as WebAssembly. The workers share no memory, which spares a
// host any special header, so what `fray serve` keeps between its threads is kept here: the work on each channel.
import type { Keys, Reply } from "../types";
import { refusal, type Host } from "./messages";
import { Pool, type Task } from "./pool";
import { shardsFor, simulateInShards } from "./shards";

const LONG_ROUTES = ["sim", "shard", "day", "balance", "advise", "watch"];
/** Beside a simulation on every core there is room for one other piece of long work, and for a worker to spare. */
const EXTRA_WORKERS = 2;
/** Work that ends by itself within this is left to, since starting another worker would cost more. */
const BRIEF_MS = 250;

type Pools = { lookups: Pool; fights: Pool; studies: Pool };
type Work = { stopper: AbortController; share: number };

async function startPools(host: Host): Promise<Pools> {
  const module = await host.compile();
  return {
    lookups: new Pool(host, module, 1),
    fights: new Pool(host, module, 1),
    studies: new Pool(host, module, host.cores + EXTRA_WORKERS),
  };
}

export class Engine {
  private pools?: Promise<Pools>;
  private readonly channels = new Map<unknown, Work>();

  constructor(private readonly host: Host) {}

  /** The first request does this too. After a failure, the next tries again. */
  load(): Promise<Pools> {
    return (this.pools ??= startPools(this.host).catch((error) => {
      this.pools = undefined;
      throw error;
    }));
  }

  async request(route: string, body: Keys): Promise<Reply> {
    const task = { route, body: JSON.stringify(body) };
    let pools: Pools;
    try {
      pools = await this.load();
    } catch (error) {
      return refusal("offline", `the engine could not be loaded: ${(error as Error).message}`);
    }
    if (!task.body.startsWith("{")) return pools.lookups.run(task);
    const keys: Keys = JSON.parse(task.body);
    const work = this.channels.get(keys.channel);
    if (route === "progress") return { ok: true, share: work?.share ?? null };
    if (route === "cancel" || LONG_ROUTES.includes(route)) {
      work?.stopper.abort();
      this.channels.delete(keys.channel);
    }
    if (LONG_ROUTES.includes(route)) return this.study(pools.studies, task, keys);
    return (route === "open" || "fight" in keys ? pools.fights : pools.lookups).run(task);
  }

  private async study(pool: Pool, plain: Task, keys: Keys): Promise<Reply> {
    const work = { stopper: new AbortController(), share: 0 };
    if (keys.channel) this.channels.set(keys.channel, work);
    const task: Task = {
      ...plain,
      signal: work.stopper.signal,
      isBrief: Number(keys.within_ms) > 0 && Number(keys.within_ms) <= BRIEF_MS,
      onProgress: (share) => (work.share = share),
    };
    const shards = task.route === "sim" ? shardsFor(keys, task.body.length, this.host.cores) : 1;
    const reply = await (shards > 1 ? simulateInShards(pool, task, keys, shards) : pool.run(task));
    if (this.channels.get(keys.channel) === work) this.channels.delete(keys.channel);
    return reply;
  }
}
