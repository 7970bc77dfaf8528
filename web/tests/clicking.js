// Gives Play any option that the engine lists, with nothing but the controls that a player has.
import assert from "node:assert/strict";
import { button, click, press, ready } from "./table.js";

const WAY_KEYS = ["do", "actor", "with", "option", "slot", "cost", "pay", "then"];
const COSTS = { action: "Action", bonus: "Bonus Action", attack: "An attack" };

export const wayOf = ({ ways }, option) =>
  ways.find(({ command }) => WAY_KEYS.every((key) => command[key] === option[key]));

/** What the way is called under each heading that may tell it from others of its action. */
function labelsOf({ command, slot, through, then_name, takes, cost }) {
  const level = `Level ${slot}${command.pay === "spell_slot" ? ", not a Pact slot" : ""}`;
  return {
    Option: command.option?.replaceAll("-", " ") ?? "Usual",
    Which: then_name ?? (takes.cue ? "A move" : "Whatever lies there"),
    Slot: slot ? level : (through ?? "No slot"),
    Takes: COSTS[cost] ?? "No time",
  };
}

/** Clicks it, after opening the list that it is folded in. */
async function reach(page, selector) {
  const control = page.locator(selector);
  if (!(await control.isVisible())) await page.locator(`details:has(${selector}) > summary`).click();
  await control.click();
  await ready(page);
}

async function chooseWay(page, way) {
  const facets = await page.locator(".facet").all();
  for (const facet of facets) {
    const wanted = labelsOf(way)[await facet.locator("small").innerText()].toLowerCase();
    const labels = await facet.locator("button, option").allTextContents();
    const index = labels.findIndex(
      (label) => label.toLowerCase().replaceAll("-", " ") === wanted.replaceAll("-", " "),
    );
    assert.ok(index >= 0, `${wanted} is not among ${labels}`);
    if (await facet.locator("select").count()) await facet.locator("select").selectOption({ index });
    else await facet.locator("button").nth(index).click();
  }
}

async function pickPoint(page, point) {
  const landmark = page.locator(`[data-point="${point}"]`);
  if (await landmark.count()) await landmark.click();
  else {
    const height = page.getByLabel("Feet up", { exact: true });
    if (await height.count()) await height.fill(String(5 * (point[2] ?? 0)));
    await click(page, point);
  }
  await ready(page);
}

async function moveTo(page, square) {
  const height = page.getByLabel("Next move ends at");
  if (await height.count()) await height.fill(String(5 * (square[2] ?? 0)));
  await click(page, square);
  await ready(page);
}

export async function give(page, scene, option) {
  if (option.do === "end_turn") return press(page, "End turn");
  if (option.do === "pass") return press(page, "Pass");
  if (option.direction) return reach(page, `[data-step="${option.direction}"]`);
  if (option.to) return moveTo(page, option.to);

  const isAiming = () => page.locator(".aiming").count();
  await reach(page, `[data-action="${option.actor}/${option.with}"]`);
  if (!(await isAiming())) return;
  await chooseWay(page, wayOf(scene, option));
  for (const id of option.targets ?? (option.target ? [option.target] : []))
    await reach(page, `[data-target="${id}"]`);
  if (option.point) await pickPoint(page, option.point);
  if (!(await isAiming())) return;
  await button(page, option.do === "cast" ? "Cast" : "Go ahead").click();
  await ready(page);
}
