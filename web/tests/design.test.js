// Every screen in light and dark, on a phone, by touch and by keyboard.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { settled, start } from "./browser.js";
import { dialog, drop, field, focused, pick, read, row, sheetShows, shows, sideCard } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel, dummy, goTo, play, take } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const fight = duel([{ class: "cleric", level: 1 }], [{ creature: "wolf" }, { creature: "rat" }]);

/** Holds what is in front to axe's rules, and to the width of the window. */
async function check(page, what) {
  const problems = await page.evaluate(async () => {
    const front = document.querySelector("dialog[open]");
    const { violations } = await window.axe.run(front ?? document, { resultTypes: ["violations"] });
    const scroller = front?.querySelector(".dialog-body") ?? document.documentElement;
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
      ...(scroller.scrollWidth > scroller.clientWidth ? ["it scrolls sideways"] : []),
    ];
  });
  assert.deepEqual({ [what]: problems }, { [what]: [] });
}

const LOOKS = [
  ["light and wide", { colorScheme: "light" }],
  ["dark, on a phone", { colorScheme: "dark", ...PHONE }],
];

for (const [look, options] of LOOKS)
  test(`Play and Watch pass axe and fit: ${look}`, async () => {
    const wizard = { name: "Ada", class: "wizard", level: 5, species: "dwarf", feats: [], at: [1, 1] };
    const page = await play(site, duel([wizard], [dummy("Ann", [5, 3])], { order: ["ada", "ann"] }), options);
    await page.evaluate(axe.source);
    await check(page, "a turn");
    await take(page, "ada", "magic-missile");
    await check(page, "aiming");
    await goTo(page, "Watch");
    await page.getByLabel("Timeline").press("End");
    await check(page, "Watch");
    await page.close();
  });

for (const [look, options] of LOOKS)
  test(`every part of Build passes axe and fits: ${look}`, async () => {
    const page = await site.open(fight, options);
    await page.evaluate(axe.source);
    await settled(page);
    await check(page, "Build");

    await row(page, "Cleric").click();
    await sheetShows(page, "Cleric 1");
    await pick(page, "building blocks", "Armor Bonus", "+ Building block");
    await field(page, "Wisdom").fill("99");
    await shows(dialog(page), "Wisdom needs");
    await button(page, "Add to Skills").click();
    await check(page, "a character");
    await button(page, "In this fight").click();
    await field(page, "Flees").waitFor();
    await check(page, "a member");
    await button(page, "Done").click();
    await check(page, "Build with a mistake");

    await drop(page, { "lurker.md": read("tests/formats/import/samples/newer.md") });
    await shows(page, "Not run in Gnaw");
    await check(page, "an import");
    await button(page, "Search").click();
    await field(page, "Search by name").fill("lurk");
    await check(page, "the bestiary");
    await button(page, "Done").click();
    await row(page, "Bog Lurker").click();
    await page.getByRole("button", { name: /^Lash/ }).click();
    await shows(page.locator(".feature .text-editor"), "slashing");
    await sheetShows(page, "Lash");
    await check(page, "a creature");
    await button(page, "Done").click();

    for (const name of [
      "+ Character",
      "Name and tactics of Us",
      "House rules",
      "Edit as text",
      "Library",
      "New",
    ]) {
      await button(page, name).first().click();
      await check(page, name);
      await page.keyboard.press("Escape");
    }
    await drop(page, {
      "day.yaml": "party: [{creature: guard}]\nfights: [[{creature: rat}], [{creature: cat}]]",
    });
    await page.locator(".day-odds[aria-busy=false] table").waitFor();
    await settled(page);
    await check(page, "a day");
    await page.close();
  });

test("it opens on an example, and keeps the theme that is picked", async () => {
  const page = await site.open(undefined, { colorScheme: "light" });
  await page.locator(".verdict", { hasText: /for party/ }).waitFor();
  const redOfPaper = async () =>
    Number(
      (await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).match(/\d+/),
    );
  assert.ok((await redOfPaper()) > 200);
  await button(page, "Light or dark").click();
  await page.reload();
  await page.locator("main").waitFor();
  assert.ok((await redOfPaper()) < 50);
  await page.close();
});

test("by touch on a phone: a character and a monster are added, and the odds stay in sight", async () => {
  const page = await site.open(fight, PHONE);
  await button(sideCard(page, "Us"), "+ Character").tap();
  await button(dialog(page), "Cleric").tap();
  await button(sideCard(page, "Them"), "+ Monster").tap();
  await button(page, "Add Ape").tap();
  await shows(dialog(page), /^\d+% wins/);
  await button(page, "Done").tap();
  await button(page, "Remove Rat").tap();
  await settled(page);
  const members = (await kept(page)).sides.map((side) =>
    side.members.map((one) => one.class ?? one.creature),
  );
  assert.deepEqual(members, [
    ["cleric", "cleric"],
    ["wolf", "ape"],
  ]);
  const wins = await page.locator(".odds .figure b").first().innerText();
  await page.getByRole("link", { name: `${wins} wins` }).tap();
  await page.waitForFunction(
    () => document.querySelector(".verdict").getBoundingClientRect().top < innerHeight / 2,
  );
  await page.close();
});

test("by keyboard: keys in a menu add no one, Escape cancels, and the focus stays put", async () => {
  const page = await site.open(fight);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(sideCard(page, "Us"), "+ Character").press("Enter");
  await button(page, "Wizard").waitFor();
  await press("ArrowDown", "w", "Tab", "ArrowDown", "Escape");
  await dialog(page).waitFor({ state: "detached" });
  assert.deepEqual(await kept(page), fight);
  assert.equal(await focused(page), "+ Character");
  await press("Enter");
  await button(page, "Wizard").waitFor();
  await press("Tab", "Tab", "Enter");
  await row(page, "Bard").waitFor();
  assert.equal((await kept(page)).sides[0].members.length, 2);
  assert.equal(await focused(page), "+ Character");

  await button(page, "Remove Rat").press("Enter");
  assert.equal(await focused(page), "Remove Wolf");

  await row(page, "Cleric").press("Enter");
  await button(page, "Remove Guiding Bolt").press("Enter");
  await button(page, "Add to Spells").press("Enter");
  await page.keyboard.type("bane");
  await press("ArrowDown", "Escape");
  assert.equal(await focused(page), "Add to Spells");
  assert.ok(!(await kept(page)).sides[0].members[0].spells.includes("bane"));
  await press("Enter", "b", "a", "n", "e", "Enter");
  assert.ok((await kept(page)).sides[0].members[0].spells.includes("bane"));
  await button(page, "Reset Spells").press("Enter");
  assert.equal(await focused(page), "Add to Spells");
  await press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  assert.match(await focused(page), /^Cleric/);
  await page.close();
});
