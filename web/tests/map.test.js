// The map in Build.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fray, start } from "./browser.js";
import { kept } from "./kept.js";
import { button, click, drag, duel, goTo, hover, ready, squareOf, swipe, tap, token } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const FLOOR = "............";
const guardAndOgre = (more) =>
  duel([{ creature: "guard", at: [1, 1] }], [{ creature: "ogre", at: [8, 5] }], more);
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true };

async function open(scenario, options) {
  const page = await site.open(scenario, options);
  await page.locator(".token").first().waitFor();
  return page;
}
const rows = async (page) => (await kept(page)).map.rows;
const refusal = (page) => page.locator(".field .refusal").innerText();
const boardWidth = async (page) => (await page.locator(".board").boundingBox()).width;
const scrolled = (page) => page.locator(".map-frame").evaluate((frame) => frame.scrollLeft);
const undo = (page) => page.getByRole("button", { name: /^Undo/ }).click();
const mistakesIn = (scenario) =>
  spawnSync("sh", ["-c", 'cat | "$0" check /dev/stdin', fray], { input: JSON.stringify(scenario) }).status;

test("painting follows a quick stroke, and each stroke is one undo", async () => {
  const page = await open(guardAndOgre());
  await button(page, "Wall").click();
  await drag(page, [3, 0], [11, 0], [11, 2]);
  await button(page, "Water").click();
  await drag(page, [0, 3], [2, 5]);
  const walls = ["...#########", "...........#", "...........#"];
  assert.deepEqual((await rows(page)).slice(0, 6), [
    ...walls,
    "~...........",
    ".~..........",
    "..~.........",
  ]);
  await undo(page);
  assert.deepEqual((await rows(page)).slice(0, 4), [...walls, FLOOR]);
  await undo(page);
  assert.equal(await rows(page), undefined);

  await button(page, "Wall").click();
  await drag(page, [0, 1], [3, 1]);
  assert.equal((await rows(page))[1], "#.##........");
  assert.match(await refusal(page), /Guard stands there/);
  await page.close();
});

test("a placement is refused as it is made, exactly where the engine would refuse it", async () => {
  const map = {
    rows: [FLOOR, FLOOR, "...#.+.%.o:~", ...Array(5).fill(FLOOR)],
    walls: [
      [
        [2, 5],
        [2, 7],
      ],
    ],
  };
  const page = await open(guardAndOgre({ map }));
  const places = [
    [[3, 1], /wall is in the way/],
    [[4, 2], /door is in the way/],
    [[7, 2], /wall is in the way/],
    [[11, 4], /off the map/],
    [[0, 0], /Guard is there/],
    [[1, 5], /wall is in the way/],
    [[2, 5]],
    [[9, 2]],
  ];
  for (const [at, why] of places) {
    const before = await squareOf(page, "ogre");
    await drag(page, before, at);
    if (why) assert.match(await refusal(page), why);
    assert.deepEqual((await kept(page)).sides[1].members[0].at, why ? before : at);
    const placed = guardAndOgre({ map });
    placed.sides[1].members[0].at = at;
    assert.equal(mistakesIn(placed), why ? 2 : 0);
  }
  await page.getByLabel("Squares wide").fill("6");
  await page.keyboard.press("Enter");
  await page.getByText("Ogre would be off the map").waitFor();
  assert.equal(await page.getByLabel("Squares wide").inputValue(), "12");
  await page.close();
});

test("a count changes without losing where anyone stands", async () => {
  const wolves = [
    [9, 0],
    [5, 6],
    [11, 7],
  ];
  const page = await open(
    duel([{ creature: "guard", at: [8, 0] }], [{ creature: "wolf", count: 3, at: wolves }]),
  );
  const count = page.getByLabel("Number of Wolf");
  await count.selectText();
  await count.pressSequentially("12");
  await count.blur();
  await token(page, "wolf-12").waitFor();
  const scenario = await kept(page);
  assert.deepEqual(scenario.sides[1].members[0].at.slice(0, 3), wolves);
  assert.equal(mistakesIn(scenario), 0);
  await count.fill("2");
  await count.blur();
  assert.deepEqual((await kept(page)).sides[1].members[0].at, wolves.slice(0, 2));
  await page.close();
});

test("a scenario with mistakes shows its map, and marks a creature that can be dragged right", async () => {
  const map = { rows: ["..#.........", ...Array(7).fill(FLOOR)] };
  const own = [
    { creature: "guard", at: [2, 0] },
    { creature: "knight", at: [40, 3] },
  ];
  const page = await open(duel(own, [{ creature: "orge" }, { creature: "ogre" }], { map }));
  assert.equal(await page.locator(".terrain .wall").getAttribute("d"), "M2 0h1v1h-1z");
  assert.equal(await page.locator(".token").count(), 4);
  assert.equal(await page.locator(".token.wrong").count(), 3);
  assert.match(await refusal(page), /Guard is marked, because a wall is in the way/);
  await drag(page, [2, 0], [0, 0]);
  await drag(page, [11, 3], [1, 3]);
  await page.getByText(/Orge is marked/).waitFor();
  assert.deepEqual(
    (await kept(page)).sides[0].members.map(({ at }) => at),
    [
      [0, 0],
      [1, 3],
    ],
  );
  await page.close();

  const ragged = await open(guardAndOgre({ map: { rows: ["#..", ...Array(7).fill(FLOOR)], lihgt: "dim" } }));
  assert.equal(await ragged.locator(".terrain .wall").getAttribute("d"), "M0 0h1v1h-1z");
  await ragged.close();
});

test("a tabletop's map shows its picture, on every screen and after a reload", async () => {
  const page = await open(guardAndOgre());
  const plan = {
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 14, y: 9 }, pixels_per_grid: 10 },
    line_of_sight: [
      [
        { x: 3, y: 0 },
        { x: 3, y: 4 },
      ],
    ],
    image: (await page.screenshot({ clip: { x: 0, y: 0, width: 140, height: 90 } })).toString("base64"),
  };
  const choose = (name, mimeType, buffer) =>
    page.getByLabel("Picture or VTT map").setInputFiles({ name, mimeType, buffer: Buffer.from(buffer) });
  const pictureWidth = () =>
    page.locator(".board image").evaluate(async (image) => {
      const copy = Object.assign(new Image(), { src: image.getAttribute("href") });
      return copy.decode().then(() => copy.naturalWidth);
    });
  await choose("cave.dd2vtt", "application/octet-stream", JSON.stringify(plan));
  assert.equal(await pictureWidth(), 140);
  await page.locator('.thin-wall[d^="M3,0L3,1"]').waitFor({ state: "attached" });
  assert.equal(mistakesIn(await kept(page)), 0);
  await page.reload();
  assert.equal(await pictureWidth(), 140);
  await choose("notes.png", "image/png", "not a picture");
  await page.getByText("notes.png has no picture").waitFor();
  await goTo(page, "Watch");
  await page.getByLabel("Timeline").waitFor();
  assert.equal(await pictureWidth(), 140);
  await goTo(page, "Play");
  await ready(page);
  assert.equal(await pictureWidth(), 140);
  await page.close();
});

test("it zooms about the pointer and pans, and creatures are placed while it is zoomed", async () => {
  const page = await open(guardAndOgre());
  const whole = await boardWidth(page);
  await hover(page, [8, 5]);
  await page.mouse.wheel(0, -100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -250);
  await page.keyboard.up("Control");
  await page.locator('.board[style*="--zoom: 2"]').waitFor();
  assert.equal(Math.round((await boardWidth(page)) / whole), 2);
  assert.equal(await page.locator(".token:hover").getAttribute("data-id"), "ogre");
  const before = await scrolled(page);
  await drag(page, [6, 4], [7, 4]);
  assert.ok((await scrolled(page)) < before);
  await drag(page, [8, 5], [6, 4]);
  assert.deepEqual((await kept(page)).sides[1].members[0].at, [6, 4]);
  await page.close();
});

test("by touch: a drag, two taps, a stroke, and a pinch that paints nothing", async () => {
  const page = await open(guardAndOgre(), PHONE);
  await swipe(page, [
    [1, 1],
    [3, 6],
  ]);
  assert.deepEqual(await squareOf(page, "guard"), [3, 6]);
  await tap(page, [8, 5]);
  await tap(page, [9, 1]);
  await page.locator('.token[data-at="9,1"]').waitFor();
  await button(page, "Rough").click();
  await swipe(page, [
    [0, 0],
    [0, 7],
  ]);
  const painted = await rows(page);
  assert.equal(painted.map((row) => row[0]).join(""), "::::::::");
  const whole = await boardWidth(page);
  await swipe(
    page,
    [
      [5, 4],
      [3, 4],
    ],
    [
      [7, 4],
      [9, 4],
    ],
  );
  assert.ok((await boardWidth(page)) > 1.5 * whole);
  assert.deepEqual(await rows(page), painted);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  await page.close();
});

test("by keyboard: placing, Escape, a stroke with Shift, and zoom", async () => {
  const page = await open(guardAndOgre());
  const type = async (...keys) => {
    await page.locator(".map-frame").focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("ArrowRight", "ArrowDown", "Enter", "Escape", "ArrowRight", "Enter");
  assert.deepEqual(await squareOf(page, "guard"), [1, 1]);
  await type("ArrowLeft", "Enter", "ArrowDown", "ArrowDown", "Enter");
  assert.deepEqual((await kept(page)).sides[0].members[0].at, [1, 3]);
  await button(page, "Cover").press("Enter");
  await type("ArrowDown");
  await page.keyboard.down("Shift");
  await type("ArrowRight", "ArrowRight");
  await page.keyboard.up("Shift");
  assert.equal((await rows(page))[4], ".ooo........");
  const whole = await boardWidth(page);
  await type("+");
  assert.ok((await boardWidth(page)) > whole);
  await undo(page);
  assert.equal((await rows(page))[4], FLOOR);
  await page.close();
});

test("a named ground opens, can be changed, and can be painted on", async () => {
  const page = await open(duel([{ creature: "guard" }], [{ creature: "wolf" }], { map: "room" }));
  assert.equal(await page.getByLabel("Squares wide").inputValue(), "10");
  await page
    .locator(".field")
    .getByLabel(/^Ground/)
    .selectOption("hall");
  await page.locator('.board[viewBox="0 0 20 12"]').waitFor();
  await button(page, "Wall").click();
  await click(page, [0, 0]);
  assert.match((await rows(page))[0], /^#\.{19}$/);
  await page.close();
});
