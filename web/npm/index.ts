// The package's entry. routes.d.ts describes it to its users.
import { browserHost } from "../src/engine/wasm/browser";
import { Engine } from "../src/engine/wasm/engine";
import type { Host } from "../src/engine/wasm/messages";
import type { Keys, Reply } from "../src/engine/types";

async function findHost(): Promise<Host> {
  if (typeof Worker === "undefined") return (await import("./node.js")).nodeHost;
  return browserHost(
    new URL("./fray.wasm", import.meta.url),
    () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  );
}

let engine: Promise<Engine> | undefined;

export async function request(route: string, body: Keys = {}): Promise<Reply> {
  engine ??= findHost().then((host) => new Engine(host));
  return (await engine).request(route, body);
}
