import { render } from "preact";
import { problemOf } from "../engine/api";
import { takeSharedScenario } from "../engine/share";
import { openNew, restore } from "../store/current";
import { keepInspecting } from "../store/inspection";
import { readLibrary } from "../store/library";
import { App } from "./App";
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
  const shared = await takeSharedScenario().catch((error) => warn(problemOf(error)));
  if (!shared) return;
  openNew(shared);
  screen.value = "Build";
  tell("The fight from the link is now in your library.");
}

async function start(): Promise<void> {
  restoreTheme();
  if (!(await restore())) tell("Change this example as you like. Your work is kept in this browser.");
  await Promise.all([openSharedLink(), readLibrary()]);
  addEventListener("hashchange", openSharedLink);
  keepInspecting();
  render(<App />, document.body);
}

void start();
