import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { settled, start } from "./browser.js";
import { dialog, field, mistakeOf, pick, read, row, sheetShows, shows, sideCard } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const lurker = read("tests/formats/import/samples/newer.md");
const openDuel = () => site.open(duel([{ creature: "guard" }], [{ creature: "wolf" }]));
const openBestiary = (page) => button(sideCard(page, "Them"), "+ Monster").click();

async function paste(page, text) {
  await openBestiary(page);
  await button(page, "Paste or import").click();
  await field(page, "Stat block").fill(text);
  await button(page, "Read it").click();
  await shows(page, "Now in your library");
}

test("the bestiary is searched by name, type and Challenge Rating", async () => {
  const page = await openDuel();
  await openBestiary(page);
  await field(page, "Search by name").fill("og");
  await field(page, "Type").selectOption("giant");
  await field(page, "Challenge Rating").selectOption("2");
  assert.match(await page.locator(".found").innerText(), /^Ogre\s+CR 2 giant · AC 11 · 68 HP\s+Add$/);
  await button(page, "Add Ogre").dblclick();
  await shows(page, "2 in the fight");
  assert.deepEqual((await kept(page)).sides[1].members[1], { creature: "ogre", count: 2 });
  await page.close();
});

test("a built-in creature is edited as a copy: numbers by a form, features as text with a live check", async () => {
  const page = await openDuel();
  await row(page, "Wolf").click();
  await button(page, "Edit a copy").click();
  await field(page, "Hit Dice").waitFor();
  await field(page, "Name").fill("Frost Wolf");
  await field(page, "Hit Points").fill("0");
  assert.match(await mistakeOf(page, "Hit Points"), /^Hit Points needs a whole number from 1/);
  await field(page, "Hit Points").fill("30");
  await pick(page, "Resistances", "Cold");
  await page.getByRole("button", { name: /^Bite/ }).click();
  const text = field(page, "The feature as text");
  await text.fill("name: Bite\nattack: [melee");
  await shows(dialog(page), /^Line \d: /);
  await text.fill("name: Bite\nattack: melee\nto_hit: 9\ndamage: 3d6 colt");
  await shows(page.locator(".feature.wrong"), /colt/);
  await text.fill("name: Bite\nattack: melee\nto_hit: 9\ndamage: 3d6 cold");
  await sheetShows(page, /HP 30.*Bite\..*\+9.*3d6 cold/);
  await button(page, "Done").click();
  await shows(row(page, "Frost Wolf"), "30 HP");
  const { creatures, sides } = await kept(page);
  assert.deepEqual(sides[1].members, [{ creature: "frost-wolf" }]);
  assert.deepEqual(creatures[0].resistances, ["cold"]);
  await page.close();
});

test("an import says what is not run, can be edited, and is in the search of a later fight", async () => {
  const page = await openDuel();
  await paste(page, lurker);
  await shows(dialog(page), /Not run in Gnaw/);
  await button(page, "Done").click();
  await shows(page.locator(".odds"), /^Bog Lurker: Gnaw.*full moon/);
  await row(page, "Bog Lurker").click();
  await field(dialog(page), "Armor Class").fill("19");
  await button(page, "Remove Gnaw").click();
  await sheetShows(page, "AC 19");
  await button(page, "Keep in the library").click();
  await shows(page, "Bog Lurker is in the library");
  await button(page, "Done").click();
  await settled(page);
  assert.doesNotMatch(await page.locator(".odds").innerText(), /full moon/);

  await button(page, "New").click();
  await page.getByRole("button", { name: /^A fight for this party/ }).click();
  await kept(page);
  await page.reload();
  await button(sideCard(page, "Foes"), "+ Monster").click();
  await field(page, "Search by name").fill("lurk");
  await page.keyboard.press("Enter");
  await button(page, "Done").click();
  await shows(row(page, "Bog Lurker"), "AC 19 · 45 HP");
  await page.close();
});

test("a pasted Wolf leaves the built-in one as it is, and says so", async () => {
  const page = await openDuel();
  await paste(page, lurker.replace("Bog Lurker", "Wolf"));
  await shows(page, "There is a Wolf already, so this one is called Custom Wolf.");
  await button(page, "Done").click();
  await shows(row(page, "Custom Wolf"), "45 HP");
  await shows(row(page, "Wolf"), "11 HP");
  await page.close();
});
