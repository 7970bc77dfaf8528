// The engine's workers under Node. package.json keeps this file out of a bundle for browsers.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Host } from "../src/engine/wasm/messages";

export const nodeHost: Host = {
  cores: availableParallelism(),
  compile: async () =>
    WebAssembly.compile(new Uint8Array(await readFile(new URL("./fray.wasm", import.meta.url)))),
  startThread(hear) {
    // A worker would inherit flags such as --input-type, which are refused for a file.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", hear);
    worker.on("error", (error) => hear({ crash: String(error) }));
    return {
      post: (message) => worker.postMessage(message),
      end: () => void worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  },
};
