import type { Host } from "./messages";

/** The caller names the files, since a bundler finds them only where their names are written out. */
export function browserHost(wasm: URL | string, startWorker: () => Worker): Host {
  return {
    cores: navigator.hardwareConcurrency,
    // compileStreaming would need the host to know the type of a .wasm file.
    async compile() {
      const response = await fetch(wasm);
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
      return WebAssembly.compile(await response.arrayBuffer());
    },
    startThread(hear) {
      const worker = startWorker();
      worker.addEventListener("message", (event) => hear(event.data));
      worker.addEventListener("error", (event) => hear({ crash: event.message ?? "a worker did not load" }));
      return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
    },
  };
}
