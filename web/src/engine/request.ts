// The one way to the engine. No other part of the page knows which back end answers.
import type { Keys, Reply } from "./types";
import { browserHost } from "./wasm/browser";
import { Engine } from "./wasm/engine";
import { refusal } from "./wasm/messages";

type Request = (route: string, body: Keys) => Promise<Reply>;

async function askServer(route: string, body: Keys): Promise<Reply> {
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(body) });
    return await response.json();
  } catch {
    return refusal("offline", "fray is not answering. Start it again; your work is kept in this browser.");
  }
}

function startInThisBrowser(): Request {
  const engine = new Engine(browserHost("fray.wasm", () => new Worker("worker.js")));
  // Keeping the files waits until the engine has come, so that it is not downloaded twice. A browser allows it only
  // on https or on this machine, and may refuse in a private window; the page then needs the network.
  engine
    .load()
    .then(() => navigator.serviceWorker?.register("offline.js"))
    .catch((error) => console.warn(error));
  return (route, body) => engine.request(route, body);
}

/** `make site` marks its copy of the page. */
const isStatic = document.documentElement.dataset.engine === "wasm";
export const request: Request = isStatic ? startInThisBrowser() : askServer;
