// Release 0.1.0 kept one scenario, in localStorage. It is copied into the library, and left where it was.
import { database } from "./database";
import { newHistory, writeHistory } from "./history";
import { tidied } from "./tidy";

const OLD_KEY = "fray-scenario";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Resolves to the id of the plan that it made, if it made one. */
export async function migrate(): Promise<string | undefined> {
  const text = localStorage.getItem(OLD_KEY);
  const stored = await database;
  if (!text || (await stored.getAll("migrated")).includes(text) || !parsed(text)) return undefined;
  const history = newHistory(tidied(parsed(text)));
  await writeHistory(history);
  await stored.add("migrated", text);
  return history.id;
}
