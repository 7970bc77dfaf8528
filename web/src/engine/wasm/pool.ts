// Workers that each take one task at a time.
import type { Reply } from "../types";
import { cancelled, refusal, type FromWorker, type Host, type Thread } from "./messages";

export type Task = {
  route: string;
  body: string;
  /** A worker hears nothing while it works, so this ends the worker, unless the task is brief. */
  signal?: AbortSignal;
  isBrief?: boolean;
  onProgress?: (share: number) => void;
};
type Pending = Task & { finish: (reply: Reply) => void };
type Worker = { thread: Thread; task?: Pending };

export class Pool {
  private readonly workers = new Set<Worker>();
  private readonly waiting = new Set<Pending>();

  constructor(
    private readonly host: Host,
    private readonly module: WebAssembly.Module,
    private readonly mostWorkers: number,
  ) {}

  run(task: Task): Promise<Reply> {
    if (task.signal?.aborted) return Promise.resolve(cancelled());
    return new Promise((finish) => {
      const pending = { ...task, finish };
      task.signal?.addEventListener("abort", () => this.cancel(pending));
      this.waiting.add(pending);
      this.handOut();
    });
  }

  private cancel(task: Pending): void {
    task.finish(cancelled());
    this.waiting.delete(task);
    for (const worker of this.workers) if (worker.task === task && !task.isBrief) this.end(worker);
    // The other shards of the same work are about to be cancelled, and must not be started first.
    setTimeout(() => this.handOut());
  }

  private end(worker: Worker): void {
    this.workers.delete(worker);
    worker.thread.end();
  }

  private hear(worker: Worker, message: FromWorker): void {
    if (!this.workers.has(worker)) return;
    if ("share" in message) return worker.task?.onProgress?.(message.share);
    if ("crash" in message) {
      worker.task?.finish(refusal("crashed", `the engine stopped: ${message.crash}`));
      this.end(worker);
    } else {
      worker.task?.finish(JSON.parse(message.reply));
      worker.task = undefined;
      worker.thread.setBusy?.(false);
    }
    this.handOut();
  }

  /** An idle worker, which is a new one if need be. There is none when the pool is full and busy. */
  private idleWorker(): Worker | undefined {
    const idle = [...this.workers].find((worker) => !worker.task);
    if (idle || this.workers.size === this.mostWorkers) return idle;
    const worker: Worker = { thread: this.host.startThread((message) => this.hear(worker, message)) };
    worker.thread.post({ module: this.module });
    worker.thread.setBusy?.(false);
    this.workers.add(worker);
    return worker;
  }

  private handOut(): void {
    for (const task of this.waiting) {
      const worker = this.idleWorker();
      if (!worker) return;
      this.waiting.delete(task);
      worker.task = task;
      worker.thread.setBusy?.(true);
      worker.thread.post({ route: task.route, body: task.body });
      // One is started ahead of need, so that work that cancels this does not wait for a worker to start.
      if (task.signal && !task.isBrief) this.idleWorker();
    }
  }
}
