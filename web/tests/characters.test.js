import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { settled, start } from "./browser.js";
import { dialog, downloaded, field, mistakeOf, natively, pick, row, sheetShows, shows } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const hero = async (page) => (await kept(page)).sides[0].members[0];

async function editing(character, name) {
  const page = await site.open(duel([character], [{ creature: "rat" }]));
  await row(page, name).click();
  await sheetShows(page, "Proficiency Bonus");
  return page;
}

test("a multiclass character is entered whole, and its file runs in the program", async () => {
  const page = await editing({ class: "fighter", level: 3 }, "Fighter");
  await field(page, "Name").fill("Ada");
  await field(page, "Intelligence").fill("15");
  await pick(page, "classes", "Wizard", "+ Another class");
  await field(page, "Wizard level").fill("2");
  await field(page, "Species").selectOption("Dwarf");
  await field(page, "Hit Points").fill("47");
  await field(page, "Armor").selectOption("splint-armor");
  await field(page, "Armor's bonus").selectOption("+1");
  await pick(page, "Potions, scrolls and magic items", "Potion of Healing");
  await sheetShows(page, /Fighter 3 \(Champion\).*Wizard 2.*Dwarf/);
  await button(page, "Remove Magic Missile").click();
  await pick(page, "Spells", "Burning Hands");
  await sheetShows(page, "Burning Hands");
  await sheetShows(page, /AC 2[01] · HP 47/);
  await button(page, "Done").click();

  const { spells, ...choices } = await hero(page);
  assert.deepEqual(choices, {
    name: "Ada",
    class: { fighter: 3, wizard: 2 },
    abilities: { int: 15 },
    species: "dwarf",
    hp: 47,
    armor: "splint-armor +1",
    items: ["potion-of-healing"],
  });
  assert.ok(spells.includes("burning-hands") && !spells.includes("magic-missile"));
  const report = natively("sim", await downloaded(page, "Save"), 5);
  assert.equal(report.sides[0].hp_lost.of, 47);
  await page.close();
});

test("a subclass of one's own is listed as not run, until a building block says what it does", async () => {
  const page = await editing({ class: "fighter", level: 3 }, "Fighter");
  await field(page, "Subclass").selectOption("Your own…");
  await field(page, "Name of your own subclass").fill("Duelist");
  await shows(page.locator(".odds .warning"), /Duelist/);
  await pick(page, "building blocks", "Armor Bonus", "+ Building block");
  await field(page, "Amount").fill("lots");
  assert.match(await mistakeOf(page, "Amount"), /lots/);
  await field(page, "Amount").fill("3");
  await sheetShows(page, /Armor Bonus\..*3/);
  await settled(page);
  assert.equal(await page.locator(".odds .warning").count(), 0);
  const { subclass, gains } = await hero(page);
  assert.deepEqual(subclass, { custom: "Duelist" });
  assert.deepEqual(gains, [{ name: "Armor Bonus", block: "armor-bonus", amount: 3 }]);
  await page.close();
});

test("a mistake is shown beside its field, and what the rules forbid can be allowed", async () => {
  const page = await editing({ class: "wizard", level: 1 }, "Wizard");
  await field(page, "Dexterity").fill("134");
  assert.equal(await mistakeOf(page, "Dexterity"), "Dexterity needs a whole number from 1 to 30, not 134.");
  await shows(dialog(page), "Its sheet shows once");
  await field(page, "Dexterity").fill("14");
  await button(page, "Remove Sleep").click();
  await pick(page, "Spells", "Fireball");
  await shows(page.getByRole("group", { name: "Spells", exact: true }), /Fireball is of level 3/);
  await field(page, "Allow what the rules forbid").check();
  await sheetShows(page, "Fireball");
  assert.equal(await page.locator(".mistake").count(), 0);
  await page.close();
});

test("tactics and a starting state are set for a side and for one member", async () => {
  const page = await editing({ class: "wizard", level: 1 }, "Wizard");
  await button(page, "In this fight").click();
  await field(page, "Hit Points left").fill("3");
  await pick(page, "Conditions", "Prone");
  await pick(page, "Has already cast, beside its usual spells", "Mage Armor");
  await pick(page, "Never uses", "Magic Missile");
  await field(page, "Goes for").selectOption("Rat");
  await button(page, "Done").click();
  await button(page, "Name and tactics of Them").click();
  await field(page, "Play").selectOption("Cowers");
  await field(page, "Flees").selectOption("When Bloodied");
  await button(page, "Done").click();
  await settled(page);
  const [own, foes] = (await kept(page)).sides;
  assert.deepEqual(own.members[0], {
    class: "wizard",
    level: 1,
    current_hp: 3,
    conditions: ["prone"],
    precast: ["mage-armor"],
    tactics: { never: ["magic-missile"], focus: "rat" },
  });
  assert.deepEqual(foes.tactics, { play: "cower", flee: "bloodied" });
  assert.equal(await page.locator(".odds .figure b").nth(1).innerText(), "0%");
  await page.close();
});
