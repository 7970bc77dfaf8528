// Opening and saving. A file is recognised by what it holds, wherever it was dropped or picked.
import { download, problemOf } from "../engine/api";
import type { Keys } from "../engine/types";
import { unplace } from "../map/edits";
import { isMapFile, readMapFile } from "../map/pictures";
import { isSavedFight, keepSavedFight } from "../play/keeping";
import { tell, warn } from "../shell/messages";
import { screen } from "../shell/screen";
import { isBackup, restoreBackup } from "../store/backup";
import { edit, editPlan, openNew, plan, undo } from "../store/current";
import { addDefinitions } from "../store/definitions";
import { mistakesIn } from "../store/inspection";
import { setOrDrop } from "../store/scenario";
import { writeSlot } from "../store/slots";
import { isMap, listOf, tidied, withPlainKeys } from "../store/tidy";
import { textOfValue, valueOfText } from "./answers";
import { importText, keepCreatures, type Imports } from "./importing";
import { addKeptCreature } from "./members";
import { closeDialog, opened } from "./opened";

const MOST_BYTES = 64 << 20;
const CONTENT_KEYS = ["creatures", "features", "spells", "map", "format"];
const LOOKS_LIKE_A_PLAN = /^[\s{]*"?(sides|fights)"?\s*:/im;
const UNDO = { label: "Undo", act: undo };

/** Unlike File.text, a FileReader goes by a byte order mark, so it reads UTF-16 as Windows saves it. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}

function showBuild(): void {
  closeDialog();
  screen.value = "Build";
}

function openPlan(file: File, value: Keys): void {
  showBuild();
  openNew(value);
  tell(`Opened ${file.name}. What you had open is in the library.`);
}

/** Text that cannot be read opens in the text editor, which says where. */
async function openUnreadablePlan(file: File, text: string): Promise<void> {
  showBuild();
  openNew({ name: file.name.replace(/\.\w+$/, "") });
  await writeSlot("unfinishedText", text);
  opened.value = { dialog: "text" };
}

async function openSavedFight(text: string): Promise<void> {
  const [mistake] = await mistakesIn(text);
  if (mistake) throw new Error(`This saved fight is damaged: ${mistake.message}`);
  closeDialog();
  openNew(JSON.parse(text).scenario);
  await keepSavedFight(text);
  screen.value = "Play";
}

const isFile =
  (file: File) =>
  (path: unknown): boolean =>
    String(path).split(/[\\/]/).at(-1) === file.name;

/** What the file holds takes the place of its name. */
function include(file: File, content: Keys): void {
  editPlan((next) => {
    const whole = tidied({
      ...next,
      include: listOf(next.include).map((each) => (isFile(file)(each) ? content : each)),
    });
    delete next.include;
    Object.assign(next, whole);
  });
  tell(`${file.name} is now part of this fight.`);
}

function putMap(map: unknown): void {
  edit((next) => {
    setOrDrop(next, "map", map);
    delete next.distance;
    unplace(next);
  });
  tell("The map is in place.", UNDO);
}

/** One creature joins the fight at once, and of several the user picks. */
export function offer(imports: Imports): void {
  if (imports.map) putMap(imports.map);
  if (!imports.found.length) return showBuild();
  const isForTheParty = imports.found.every(({ creature }) => creature.block.class);
  const side = opened.value && "side" in opened.value ? opened.value.side : isForTheParty ? 0 : 1;
  if (imports.found.length === 1) edit((next) => addKeptCreature(next, side, imports.found[0].creature), {});
  screen.value = "Build";
  opened.value = { dialog: "bestiary", side, imports };
}

async function takeContent(file: File, keys: Keys): Promise<void> {
  if (listOf(plan.value.include).some(isFile(file))) return include(file, keys);
  const content = tidied(keys);
  if (content.creatures?.length || content.map)
    return offer({ ...(await keepCreatures(content)), map: content.map as Keys });
  edit((next) => addDefinitions(next, content, true));
  tell(`The spells and features of ${file.name} are now part of this fight.`, UNDO);
}

async function takeText(file: File, text: string): Promise<void> {
  if (isSavedFight(text)) return openSavedFight(text);
  const backup = await new Response(text).json().catch(() => undefined);
  if (isMap(backup) && isBackup(backup)) {
    await restoreBackup(backup);
    opened.value = { dialog: "library" };
    return tell(`What ${file.name} holds is in the library.`);
  }
  const value = await valueOfText<unknown>(text).catch(() => undefined);
  if (value === undefined && LOOKS_LIKE_A_PLAN.test(text)) return openUnreadablePlan(file, text);
  const keys = isMap(value) ? withPlainKeys(value) : {};
  const names = Object.keys(keys);
  if ("sides" in keys || "fights" in keys || "party" in keys) return openPlan(file, keys);
  if (names.some((name) => name !== "format") && names.every((name) => CONTENT_KEYS.includes(name)))
    return takeContent(file, keys);
  if (keys.class && !(await mistakesIn(keys)).length)
    return offer(await keepCreatures({ creatures: [{ name: file.name.replace(/\.\w+$/, ""), ...keys }] }));
  offer(await importText(file.name, text));
}

async function takeFile(file: File): Promise<void> {
  if (isMapFile(file)) {
    edit(await readMapFile(file), {});
    showBuild();
    return tell("The map is in place.", UNDO);
  }
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a fight or a bestiary.`);
  const text = await textOf(file);
  if (text.includes("\0") || text.includes("\uFFFD"))
    throw new Error(
      `${file.name} is not plain text. Copy the stat block out of it and paste that under “+ Monster”, or save it as UTF-8 text.`,
    );
  await takeText(file, text);
}

/** A fight comes first, so that the files which it includes, and its map, go into it. */
export async function takeFiles(files: File[]): Promise<void> {
  const holdsAPlan = async (file: File): Promise<boolean> =>
    files.length > 1 && file.size <= MOST_BYTES && LOOKS_LIKE_A_PLAN.test(await textOf(file).catch(() => ""));
  const arePlans = await Promise.all(files.map(holdsAPlan));
  const problems: string[] = [];
  for (const file of [
    ...files.filter((_, place) => arePlans[place]),
    ...files.filter((_, place) => !arePlans[place]),
  ])
    await takeFile(file).catch((error) => problems.push(problemOf(error)));
  warn(problems.join(" "));
}

export async function savePlan(): Promise<void> {
  download(`${plan.value.name || "fight"}.yaml`, await textOfValue(plan.value));
}
