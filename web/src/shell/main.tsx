import { render } from "preact";
import { problemOf } from "../engine/api";
import { takeSharedPlan } from "../engine/share";
import { openNew, restore } from "../store/current";
import { keepInspecting } from "../store/inspection";
import { readLibrary } from "../store/library";
import { otherAddress } from "../store/ports";
import { App } from "./App";
import { keepFocus } from "./focus";
import { tell, warn } from "./messages";
import { screen } from "./screen";
import { restoreTheme } from "./theme";
import "./tokens.css";
import "./style.css";
import "./shell.css";
import "../build/build.css";
import "../build/form/form.css";
import "../map/map.css";
import "../odds/odds.css";
import "../watch/watch.css";
import "../play/play.css";

async function openSharedLink(): Promise<void> {
  const shared = await takeSharedPlan().catch((error) => warn(problemOf(error)));
  if (!shared) return;
  openNew(shared);
  screen.value = "Build";
  tell("The fight from the link is now in your library.");
}

function greet(): void {
  const address = otherAddress();
  if (!address) return tell("Change this example as you like. Your work is kept in this browser.");
  warn(
    `Your earlier work is kept for ${address} and not for this address. To bring it, open the Library there, back it up, and drop the backup here.`,
  );
}

async function start(): Promise<void> {
  restoreTheme();
  if (!(await restore())) greet();
  await openSharedLink();
  await readLibrary();
  addEventListener("hashchange", openSharedLink);
  keepInspecting();
  keepFocus();
  render(<App />, document.body);
}

void start();
