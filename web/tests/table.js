// What the tests of the map, Watch and Play have in common.
import assert from "node:assert/strict";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const token = (page, id) => page.locator(`.token[data-id="${id}"]`);
export const squareOf = async (page, id) =>
  (await token(page, id).getAttribute("data-at")).split(",").map(Number);
export const story = (page) => page.getByRole("log").innerText();

export const duel = (own, foes, more) => ({
  map: { size: [12, 8] },
  sides: [
    { name: "us", members: own },
    { name: "them", members: foes },
  ],
  ...more,
});

/** A foe that stands still, does nothing and lasts. */
export const dummy = (name, at, more) => ({
  creature: "commoner",
  name,
  at,
  hp: 500,
  speed: 0,
  actions: [],
  ...more,
});

/** Where the middle of a square is on the screen. */
export async function pixelOf(page, [x, y]) {
  await page.locator(".map-frame").scrollIntoViewIfNeeded();
  return page.locator(".board").evaluate(
    (board, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(board.getScreenCTM());
      return { x: point.x, y: point.y };
    },
    [x, y],
  );
}

export async function click(page, square, options) {
  const { x, y } = await pixelOf(page, square);
  await page.mouse.click(x, y, options);
}

export async function hover(page, square) {
  const { x, y } = await pixelOf(page, square);
  await page.mouse.move(x, y);
}

export async function tap(page, square) {
  const { x, y } = await pixelOf(page, square);
  await page.touchscreen.tap(x, y);
}

/** The mouse jumps from each square to the next, as a quick hand's does. */
export async function drag(page, first, ...rest) {
  await hover(page, first);
  await page.mouse.down();
  for (const square of rest) await hover(page, square);
  await page.mouse.up();
}

/** Each finger goes from one square to another, all at the same time. */
export async function swipe(page, ...fingers) {
  const STEPS = 8;
  const ends = await Promise.all(fingers.map((ends) => Promise.all(ends.map((end) => pixelOf(page, end)))));
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= STEPS; step++) {
    const along = (from, to) => from + ((to - from) * step) / STEPS;
    const touchPoints = ends.map(([from, to]) => ({ x: along(from.x, to.x), y: along(from.y, to.y) }));
    await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}

export const goTo = (page, screen) => page.getByRole("navigation").getByText(screen, { exact: true }).click();

/** Waits until Play shows the latest decision. */
export const ready = (page) => page.locator(".play[aria-busy=false] .prompt").waitFor();

/** Opens Play. Its dice come from `seed`. */
export async function play(site, scenario, { seed = 0, ...options } = {}) {
  const page = await site.open(scenario, options);
  await page.evaluate((seed) => (Math.random = () => seed / 2 ** 31), seed);
  await goTo(page, "Play");
  await page.locator(".play[aria-busy=false]").waitFor();
  assert.deepEqual(await page.locator(".problem").allInnerTexts(), []);
  return page;
}

export async function press(page, name) {
  await button(page, name).click();
  await ready(page);
}

/** Presses an action's button, opening the list that it is in if need be. */
export async function take(page, actor, feature) {
  const action = page.locator(`[data-action="${actor}/${feature}"]`);
  if (!(await action.isVisible())) await page.getByText("Other actions").click();
  await action.click();
  await ready(page);
}

export async function target(page, id) {
  await page.locator(`[data-target="${id}"]`).click();
  await ready(page);
}

/** The fight in play as the browser has stored it, with its `save` and the latest `command`. */
export function keptFight(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("fray"));
    const slots = database.transaction("slots").objectStore("slots");
    const { save, command } = await result(slots.get([sessionStorage["fray-open"], "fight"]));
    return { save, command };
  });
}
