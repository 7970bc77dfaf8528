// Play: its prompts, its guards against slips, and a fight that is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { start } from "./browser.js";
import * as table from "./table.js";

const { button, click, duel, dummy, goTo, hover, keptFight, press, ready, squareOf, story, take } = table;

let site;
before(async () => (site = await start()));
after(() => site.stop());

const play = (scenario, options) => table.play(site, scenario, options);
const prompt = (page) => page.locator(".prompt h2").innerText();
const guards = () =>
  duel(
    ["Ada", "Bo", "Cy"].map((name, index) => ({ creature: "guard", name, at: [1, 2 * index] })),
    [
      dummy("Ann", [2, 0], {
        actions: [{ name: "Club", attack: "melee", to_hit: 2, damage: "1 bludgeoning" }],
      }),
    ],
    { order: ["ada", "bo", "cy", "ann"] },
  );

async function moveTo(page, square) {
  await click(page, square);
  await page.locator(`.token[data-at="${square}"]`).waitFor();
  await ready(page);
}

test("a prompt says what, why and at what cost, and can be set to always or never", async () => {
  const claw = { name: "Claw", attack: "melee", to_hit: 99, damage: "1 slashing" };
  const wizard = { creature: "commoner", name: "Ada", at: [1, 1], hp: 99, slots: [9], spells: ["shield"] };
  const page = await play(
    duel([wizard], [dummy("Ann", [2, 1], { actions: [claw] })], { order: ["ada", "ann"] }),
  );
  const casts = async () => (await story(page)).match(/casts Shield/g)?.length ?? 0;
  await press(page, "End turn");
  assert.equal(await prompt(page), "Ada may use Shield");
  assert.equal(await page.locator(".why").innerText(), "Ann hits Ada with Claw.");
  assert.match(await page.locator(".action").innerText(), /Shield\s+Reaction, level 1 slot/);

  await press(page, "Always");
  await press(page, "End turn");
  assert.deepEqual([await prompt(page), await casts()], ["Ada’s turn", 2]);
  await page.reload();
  await page.getByText("Always and never").click();
  await page.getByText("Ada will always use Shield.").waitFor();
  await press(page, "Ask again");
  await press(page, "End turn");
  await press(page, "Never");
  await press(page, "End turn");
  assert.deepEqual([await prompt(page), await casts()], ["Ada’s turn", 2]);
  await page.close();
});

test("a move shows its cost and whom it provokes, and Undo takes its lines out of the log", async () => {
  const page = await play(guards());
  const before = await story(page);
  await hover(page, [0, 3]);
  await page.getByText("Move 15 feet. Ann could strike as it leaves.").waitFor();
  await moveTo(page, [0, 3]);
  assert.match(await story(page), /Ann attacks Ada/);
  await press(page, "Undo move");
  assert.equal(await story(page), before);
  assert.deepEqual(await squareOf(page, "ada"), [1, 0]);
  await click(page, [11, 7]);
  assert.doesNotMatch(await page.locator(".refusal").innerText(), /ada|cannot move/);
  await page.close();
});

test("a double click or a held key ends one turn", async () => {
  const page = await play(guards());
  await button(page, "End turn").dblclick();
  await ready(page);
  assert.equal(await prompt(page), "Bo’s turn");
  // The second click comes after the next turn is on show.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await ready(page);
  assert.equal(await prompt(page), "Bo’s turn");
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await ready(page);
  }
  assert.equal(await prompt(page), "Cy’s turn");
  await page.close();
});

test("a scroll, a drag, a swipe or another button moves no one, and a tap does", async () => {
  const page = await play(guards(), { hasTouch: true, viewport: { width: 375, height: 700 } });
  await click(page, [0, 1], { button: "right" });
  await click(page, [0, 1], { button: "middle" });
  await table.drag(page, [0, 1], [3, 3]);
  await page.mouse.wheel(0, 40);
  await table.swipe(page, [
    [3, 5],
    [3, 1],
  ]);
  await table.swipe(page, [
    [0, 1],
    [5, 1],
  ]);
  await ready(page);
  assert.equal((await keptFight(page)).command, undefined);
  await table.tap(page, [1, 1]);
  await page.locator('.token[data-id="ada"][data-at="1,1"]').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await page.close();
});

test("by keyboard: Escape cancels, the focus stays put, and the arrows move", async () => {
  const page = await play(guards());
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.locator('[data-action="ada/spear"]').press("Enter");
  assert.match(await focused(), /^Spear/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").getAttribute("data-action"), "ada/spear");
  await page.keyboard.press("Enter");
  await page.locator('[data-target="ann"]').press("Enter");
  await page.getByRole("log").getByText("Ada attacks Ann").waitFor();
  assert.equal(await focused(), "Ada’s turn");
  await page.locator(".map-frame").press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.locator('.token[data-id="ada"][data-at="1,1"]').waitFor();
  await page.close();
});

test("a fight survives a reload, a change of screen, a rename and a new fight", async () => {
  const page = await play(guards());
  await moveTo(page, [1, 1]);
  await take(page, "ada", "dodge");
  const shown = async () => [
    await ready(page),
    await story(page),
    await squareOf(page, "ada"),
    await keptFight(page),
  ];
  const before = await shown();
  await page.reload();
  assert.deepEqual(await shown(), before);
  await goTo(page, "Build");
  await page.getByRole("banner").getByRole("textbox").fill("Another name");
  await goTo(page, "Play");
  assert.deepEqual(await shown(), before);
  assert.equal(await page.getByText("has changed").count(), 0);

  await goTo(page, "Build");
  await page
    .locator(".field")
    .getByLabel(/^Light/)
    .selectOption("dim");
  await goTo(page, "Play");
  assert.deepEqual(await shown(), before);
  await page.getByText("The encounter has changed").waitFor();
  await press(page, "New fight");
  assert.equal(await page.locator(".board.light-dim").count(), 1);
  await press(page, "Undo move");
  assert.deepEqual(await shown(), before);
  await press(page, "Undo move");
  await press(page, "Undo move");
  await page.locator('.token[data-id="ada"][data-at="1,0"]').waitFor();
  await page.close();
});

test("Open takes the page's own saved fight, with the side that was played", async () => {
  const page = await play(guards());
  await page.getByLabel("Side to play").selectOption("them");
  await page.getByText("Ann may").or(page.getByText("Ann’s turn")).first().waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save fight").click()]);
  const buffer = readFileSync(await file.path());
  const other = await site.open();
  await other
    .locator("header input[type=file]")
    .setInputFiles({ name: file.suggestedFilename(), mimeType: "", buffer });
  await ready(other);
  assert.equal(await prompt(other), await prompt(page));
  assert.equal((await keptFight(other)).save, (await keptFight(page)).save);
  await Promise.all([page.close(), other.close()]);
});

test("a fight goes on after other visits have taken its place in the engine", async () => {
  const page = await play(guards());
  await moveTo(page, [1, 1]);
  const other = await page.context().newPage();
  await other.goto(site.url);
  await goTo(other, "Play");
  for (let visit = 0; visit < 16; visit++) {
    await other.reload();
    await ready(other);
  }
  await other.close();
  await press(page, "End turn");
  assert.deepEqual([await prompt(page), await squareOf(page, "ada")], ["Bo’s turn", [1, 1]]);
  await page.close();
});
