import type { JSX } from "preact";
import { FileButton } from "../build/FileButton";
import { savePlan } from "../build/files";
import { opened } from "../build/opened";
import { problemOf } from "../engine/api";
import { shareLink } from "../engine/share";
import { pictureOf } from "../map/pictures";
import { canRedo, canUndo, editPlan, plan, redo, scenario, undo } from "../store/current";
import { isDay } from "../store/day";
import { setOrDrop } from "../store/scenario";
import { pendingWrites } from "../store/writes";
import { IconButton } from "./Icon";
import { TextInput } from "./inputs";
import { tell, warn } from "./messages";
import { screen, SCREENS } from "./screen";
import { Switch } from "./Switch";
import { switchTheme } from "./theme";

const complain = (error: unknown): void => warn(problemOf(error));

async function share(): Promise<void> {
  const link = await shareLink(plan.value);
  const lack = pictureOf(scenario.value) ? ", without the map's picture" : "";
  try {
    await navigator.clipboard.writeText(link);
    tell(`The link is copied. Whoever opens it gets a copy of their own${lack}.`);
  } catch {
    prompt("Copy this link", link);
  }
}

export function Header(): JSX.Element {
  const kind = isDay(plan.value) ? "day" : "fight";
  return (
    <header data-keeping={pendingWrites.value > 0 || undefined}>
      <h1>fray</h1>
      <TextInput
        class="title"
        aria-label={`Name of the ${kind}`}
        placeholder={`Name this ${kind}`}
        value={plan.value.name}
        set={(name) => editPlan((next) => setOrDrop(next, "name", name))}
      />
      <nav aria-label="Screens">
        <Switch
          label="Screen"
          names={SCREENS}
          chosen={screen.value}
          choose={(name) => (screen.value = name)}
        />
      </nav>
      <div class="history">
        <IconButton icon="undo" label="Undo edit" isOff={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label="Redo edit" isOff={!canRedo.value} onClick={redo} />
      </div>
      <div class="files">
        <button onClick={() => (opened.value = { dialog: "new" })}>New</button>
        <button onClick={() => (opened.value = { dialog: "library" })}>Library</button>
        <FileButton label="Open" />
        <button onClick={() => savePlan().catch(complain)}>Save</button>
        <button onClick={() => share().catch(complain)}>Share</button>
        <IconButton icon="theme" label="Light or dark" onClick={switchTheme} />
      </div>
    </header>
  );
}
