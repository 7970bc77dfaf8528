// What comes into the page and goes out of it: files, links and backups.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { settled, start } from "./browser.js";
import { dialog, downloaded, drop, field, natively, read, row, shows } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel, goTo, token } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const small = duel([{ creature: "guard" }], [{ creature: "wolf" }]);
const sample = (name) => read(`tests/formats/import/samples/${name}`);
const NOT_FOR_THE_PAGE = /YAML|command line|`fray|:\d+:\d+:/;

async function open(page, path) {
  await field(page, "Open").setInputFiles(path);
  await shows(page, /^Opened /);
  await button(page, "Dismiss").click();
}

test("what Save writes, Open takes back the same: odd names, mistakes and an empty side too", async () => {
  const odd = ["no", "007", "null", "a: b # c", "- [x]", "'é\" 🐉"].map((name) => ({
    creature: "rat",
    name,
  }));
  const scenario = {
    name: "1e3",
    map: { rows: ["#...~~", "::..+.", "~.....", "......"] },
    sides: [
      { name: "true", members: [...odd, { class: "wizard", level: 1, abilities: { dex: 134 }, at: [0, 0] }] },
      { members: [] },
    ],
  };
  const page = await site.open(scenario);
  await open(page, await downloaded(page, "Save"));
  assert.deepEqual(await kept(page), scenario);
  await page.close();
});

test("a file that is opened and saved gives the program the same odds", async () => {
  const page = await site.open(small);
  const original = new URL("../../examples/ambush.yaml", import.meta.url).pathname;
  await open(page, original);
  assert.deepEqual(natively("sim", await downloaded(page, "Save"), 20), natively("sim", original, 20));
  await page.close();
});

test("a file with mistakes opens, shows its map, and has each marked where a click mends it", async () => {
  const page = await site.open(small);
  const text = `
    map: {rows: ["......", "..#...", "......"]}
    round_limt: 30
    sides:
      - [{class: artificer, level: 1}, {class: wizard, level: 1, spells: [magic-misile]}]
      - [{creature: gobiln-warrior}, {creature: wolf, at: [9, 9]}]`;
  await drop(page, { "wrong.yaml": text });
  await shows(page.locator(".side li.wrong"), /No creature named "gobiln-warrior"/);
  await page.locator(".token").nth(3).waitFor();
  await page.locator(".verdict", { hasText: "No odds" }).waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), NOT_FOR_THE_PAGE);
  const remedies = ["Use “round_limit”", "Make it your own", "Use Magic Missile", "Use Goblin Warrior"];
  for (const remedy of [...remedies, "Find it a place"]) await button(page, remedy).click();
  await page.locator(".verdict", { hasText: "%" }).waitFor();
  assert.equal(await page.locator(".mistake").count(), 0);
  await page.close();
});

test("a file that cannot be read opens as text, which is kept until it is mended", async () => {
  const page = await site.open(small);
  const text = "sides:\n  - [{creature: knight}]\n  - [{creature: ogre]";
  await drop(page, { "broken.yaml": text });
  await shows(dialog(page), /^Line 3: /);
  await kept(page);
  await page.reload();
  await button(page, "Mend it in the text").click();
  await shows(dialog(page), /^Line 3: /);
  assert.equal(await field(page, "The fight as text").inputValue(), text);
  await field(page, "The fight as text").fill(text.replace("ogre", "ogre}"));
  await token(page, "ogre").waitFor();
  await page.getByText("Mend it in the text").waitFor({ state: "detached" });
  await page.close();
});

test("a dropped file is recognised by what it holds, on any screen and over a dialog", async () => {
  const page = await site.open(small);
  await goTo(page, "Watch");
  const asWindowsSavesIt = Buffer.from(`\uFEFF${sample("newer.md").replaceAll("\n", "\r\n")}`, "utf16le");
  await drop(page, { "notes.txt": asWindowsSavesIt });
  await shows(dialog(page), "1 in the fight");
  await drop(page, { "room.dd2vtt": sample("room.dd2vtt") });
  await shows(page, "The map is in place.");
  await drop(page, { "export.json": sample("foundry-character.json") });
  await shows(dialog(page), "1 in the fight");
  const { sides, map, creatures } = await kept(page);
  assert.equal(sides[1].members[1].creature, "bog-lurker");
  assert.ok(creatures[1].class && sides[0].members.length === 2 && map.walls.length > 0);

  await drop(page, {
    "party.yaml": "creatures: [{name: Ada, class: monk, level: 1}]",
    "fight.yaml": "include: [party.yaml]\nsides: [[{creature: ada}], [{creature: rat}]]",
  });
  await shows(row(page, "Ada"), /Monk · AC/);
  await page.close();
});

test("what cannot be used is refused in the page's own words, and changes nothing", async () => {
  const page = await site.open(small);
  for (const [name, content, cause] of [
    ["book.pdf", Buffer.from("%PDF-1.7\n\xff\0", "latin1"), /not plain text/],
    ["list.csv", "name,ac,hp,cr\nRat,10,1,0\nWolf,12,11,1/4\n", /spreadsheet/],
    ["shopping.txt", "eggs and milk", /no stat block found/],
    ["empty.txt", "", /./],
  ]) {
    await drop(page, { [name]: content });
    const message = await page.getByRole("alert").filter({ hasText: name }).innerText();
    assert.match(message, cause);
    assert.doesNotMatch(message, NOT_FOR_THE_PAGE);
  }
  assert.deepEqual(await kept(page), small);
  await drop(page, { "far.yaml": "sides: [[{creature: zzyzx}], [{creature: rat, gains: [zzyzx]}]]" });
  await page.locator(".mistake").nth(1).waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), NOT_FOR_THE_PAGE);
  await page.close();
});

test("a link holds a whole fight or day, and opens beside the visitor's own work", async () => {
  const party = { members: [{ creature: "guard", name: "Élan 🐉" }] };
  const day = { name: "Shared", party, fights: [{ foes: { members: [{ creature: "rat" }] } }] };
  for (const plan of [{ ...small, name: "Shared" }, day]) {
    const sender = await site.open(plan, { permissions: ["clipboard-read", "clipboard-write"] });
    await button(sender, "Share").click();
    await shows(sender, "The link is copied");
    const { hash } = new URL(await sender.evaluate(() => navigator.clipboard.readText()));
    await sender.close();

    const page = await site.open({ ...small, name: "Mine" }, { hash });
    assert.deepEqual(await kept(page), plan);
    await page.goto(site.url + hash.slice(0, -9));
    await shows(page.getByRole("alert"), "cut short");
    await button(page, "Library").click();
    await button(page, "Open Mine").waitFor();
    assert.equal(await page.locator(".found li").count(), 2);
    await page.close();
  }
});

test("a name with markup in it stays text", async () => {
  const name = '<img src=x onerror="document.title=1">';
  const page = await site.open({
    name,
    sides: [{ name, members: [{ creature: "guard", name }] }, { members: [{ creature: "wolf" }] }],
  });
  await settled(page);
  assert.ok((await page.locator(".verdict").innerText()).includes(name));
  await button(page, "Edit as text").click();
  await shows(page.locator(".text-editor"), "onerror");
  assert.equal(await page.locator("img").count(), 0);
  await button(page, "Done").click();
  await goTo(page, "Watch");
  await page.getByLabel("Timeline").press("End");
  assert.equal(await page.locator("img").count(), 0);
  await page.close();
});
