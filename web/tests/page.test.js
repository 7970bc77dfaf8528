import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fray, start } from "./browser.js";
import { kept } from "./kept.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const duel = (own, foes, more) => ({
  map: { size: [12, 8] },
  sides: [
    { name: "us", members: own },
    { name: "them", members: foes },
  ],
  ...more,
});
const button = (page, name) => page.getByRole("button", { name, exact: true });
const settled = (page) => page.locator(".odds[aria-busy=false]").waitFor();

async function onSquare(page, x, y, act = "click") {
  const at = await page.locator(".board").evaluate(
    (board, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(board.getScreenCTM());
      return [point.x, point.y];
    },
    [x, y],
  );
  await page.mouse[act](...at);
}

test("it opens on an example that is already simulated, and fits a phone", async () => {
  const page = await site.open(undefined, { viewport: { width: 375, height: 700 } });
  assert.match(await page.locator(".verdict").innerText(), /for party|first look/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await page.close();
});

test("build: edits survive a reload, and the file runs on the command line", async () => {
  const page = await site.open(duel([{ creature: "guard" }], [{ creature: "wolf" }]));
  await page.getByRole("region", { name: "us" }).getByRole("button", { name: "+ Character" }).click();
  await button(page, "Fighter").click();
  await page.getByLabel("Level of Fighter").fill("2");
  await page.getByRole("button", { name: /^Fighter/ }).click();
  await page.getByLabel("Species").selectOption("dwarf");
  await page.locator("dialog .sheet", { hasText: /dwarf/i }).waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("region", { name: "them" }).getByRole("button", { name: "+ Monster" }).click();
  await page.getByLabel("Search by name").fill("og");
  await page.getByLabel("Type").selectOption("giant");
  await page.getByLabel("Challenge Rating").selectOption("2");
  await page.locator(".found li").nth(1).waitFor({ state: "detached" });
  await button(page, "Add Ogre").click();
  await button(page, "Paste or import").click();
  await page.locator("dialog input[type=file]").setInputFiles("../tests/formats/import/samples/newer.md");
  await page
    .locator("dialog")
    .getByText(/Not run in Gnaw/)
    .waitFor();
  await button(page, "Done").click();
  await page
    .locator(".odds")
    .getByText(/full moon/)
    .waitFor();

  await page.locator('.token[data-id="guard"]').click();
  await onSquare(page, 0, 0);
  await button(page, "Wall").click();
  await onSquare(page, 11, 0);
  await page.locator(".map-frame").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await kept(page);
  await page.reload();
  const scenario = await kept(page);
  assert.equal(scenario.map.rows[0], "..........##");
  assert.deepEqual(scenario.sides[0].members[0].at, [0, 0]);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  const report = JSON.parse(execFileSync(fray, ["sim", await file.path(), "--trials", "5", "--json"]));
  assert.deepEqual(
    report.creatures.map(({ id }) => id),
    ["guard", "fighter", "wolf", "ogre", "bog-lurker"],
  );
  await page.getByLabel("Open").setInputFiles("../examples/dragon.yaml");
  await page.getByRole("button", { name: /^Young Red Dragon/ }).waitFor();
  await page.close();
});

test("a name with markup in it stays text", async () => {
  const name = '<img src=x onerror="document.title=1">';
  const page = await site.open({
    name,
    sides: [{ name, members: [{ creature: "guard", name }] }, { members: [{ creature: "wolf" }] }],
  });
  await settled(page);
  assert.ok((await page.locator(".verdict").innerText()).includes(name));
  await button(page, "Watch").click();
  await page.getByLabel("Timeline").press("End");
  assert.equal(await page.locator("img").count(), 0);
  await page.close();
});
