// What passes between the engine and one of its workers.
import type { Reply } from "../types";

/** The compiled library comes first, and then one request at a time, whose `body` is JSON. */
export type ToWorker = { module: WebAssembly.Module } | { route: string; body: string };
export type FromWorker = { share: number } | { reply: string } | { crash: string };

/** A Web Worker, or Node's kind. */
export type Thread = {
  post(message: ToWorker): void;
  end(): void;
  /** An idle worker must not keep a program from ending. */
  setBusy?(isBusy: boolean): void;
};

/** What differs between a browser and Node. */
export type Host = {
  cores: number;
  compile(): Promise<WebAssembly.Module>;
  startThread(hear: (message: FromWorker) => void): Thread;
};

export const refusal = (code: string, message: string): Reply => ({ ok: false, error: { code, message } });
export const cancelled = (): Reply => refusal("cancelled", "it was cancelled, or newer work took its place");
