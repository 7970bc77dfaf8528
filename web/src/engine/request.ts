// The one way to the engine. No other part of the page knows which back end answers.
import type { Keys, Reply } from "./types";

async function askServer(route: string, body: Keys): Promise<Reply> {
  try {
    const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(body) });
    return await response.json();
  } catch {
    const message = "fray is not answering. Start it again; your work is kept in this browser.";
    return { ok: false, error: { code: "offline", message } };
  }
}

export const request: (route: string, body: Keys) => Promise<Reply> = askServer;
