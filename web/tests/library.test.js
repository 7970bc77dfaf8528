// Work is never lost: not to the odds, a reload, another tab, another port or a new release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { settled, start, startBackend } from "./browser.js";
import { dialog, downloaded, drop, field, natively, read, row, shows, sideCard } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel, squareOf } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const mine = duel([{ class: "rogue", level: 1, name: "Pip" }], [{ creature: "rat" }], { name: "Mine" });
const hasValue = (page, label, value) =>
  page.waitForFunction(
    ([label, value]) => document.querySelector(`[aria-label="${label}"]`)?.value === value,
    [label, value],
  );

async function reload(page) {
  await kept(page);
  await page.reload();
}

async function startNew(page, choice) {
  await button(page, "New").click();
  await page.getByRole("button", { name: choice }).click();
}

async function secondTab(page, url = site.url) {
  await kept(page);
  const tab = await page.context().newPage();
  await tab.goto(url);
  await tab.locator("main").waitFor();
  return tab;
}

test("what is being typed outlasts each refresh of the odds", async () => {
  const fight = duel([{ class: "wizard", level: 3 }], [{ creature: "wolf", count: 3 }]);
  const page = await site.open(fight, { trials: 20000 });
  const typeAcrossARefresh = async (control, ...parts) => {
    await control.click();
    await page.keyboard.press("Control+a");
    for (const part of parts) {
      await page.keyboard.type(part);
      await page.locator(".odds[aria-busy=true] .figure b", { hasText: "%" }).first().waitFor();
    }
    assert.equal(await control.inputValue(), parts.join(""));
  };
  await typeAcrossARefresh(field(page, "Name of the fight"), "The ", "ford");
  await typeAcrossARefresh(field(page, "Number of Wolf"), "1", "0");
  await row(page, "Wizard").click();
  await typeAcrossARefresh(field(page, "Dexterity"), "1", "4");
  await typeAcrossARefresh(field(page, "Name"), "Old ", "Tom");
  const { name, sides } = await kept(page);
  assert.equal(name, "The ford");
  assert.equal(sides[1].members[0].count, 10);
  assert.deepEqual(sides[0].members[0], {
    class: "wizard",
    level: 3,
    abilities: { dex: 14 },
    name: "Old Tom",
  });
  await page.close();
});

test("undo and redo survive a reload, and what is typed in a field is one step", async () => {
  const page = await site.open(mine);
  await field(page, "Name of the fight").pressSequentially("All ");
  await button(page, "Remove Pip").click();
  await reload(page);
  await button(page, "Undo edit").click();
  await row(page, "Pip").waitFor();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await kept(page), mine);
  await reload(page);
  await button(page, "Redo edit").click();
  await hasValue(page, "Name of the fight", "All Mine");
  await page.close();
});

test("the example replaces nothing, a kept party joins any fight, and a deletion can be taken back", async () => {
  const page = await site.open(mine);
  await button(page, "Name and tactics of Us").click();
  await field(page, "Name").fill("Tuesday");
  await button(page, "Keep in the library").click();
  await shows(page, "“Tuesday” is in the library");
  await button(page, "Done").click();
  await startNew(page, /^The example/);
  await row(page, "Ogre").waitFor();
  await reload(page);
  await button(sideCard(page, "Party"), "+ Character").click();
  await page.getByRole("button", { name: /^Tuesday/ }).click();
  assert.deepEqual((await kept(page)).sides[0], { ...mine.sides[0], name: "Tuesday" });

  await button(page, "Library").click();
  await button(page, "Delete Mine").click();
  await button(page, "Deleted").click();
  await button(page, "Restore Mine").click();
  await button(page, "Fights").click();
  await button(page, "Open Mine").click();
  await row(page, "Rat").waitFor();
  await row(page, "Pip").waitFor();
  await page.close();
});

test("a second tab follows the first, and edits made in both at once are both kept", async () => {
  const page = await site.open(mine);
  const tab = await secondTab(page);
  await field(tab, "Number of Rat").fill("2");
  await hasValue(page, "Number of Rat", "2");

  // Neither hears of the other's edit before it makes its own.
  for (const each of [page, tab])
    await each.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await field(tab, "Number of Rat").fill("3");
  await kept(tab);
  await field(page, "Level of Pip").fill("2");
  await shows(page, "Another tab changed this too");
  const edits = ({ name, sides }) => [name, sides[0].members[0].level, sides[1].members[0].count];
  assert.deepEqual(edits(await kept(tab)), ["Mine", 1, 3]);
  assert.deepEqual(edits(await kept(page)), ["Mine (copy)", 2, 2]);
  await page.context().close();
});

test("another port says where the work is, and a backup brings it", async (t) => {
  const page = await site.open(mine);
  await field(page, "Number of Rat").fill("2");
  await button(page, "Library").click();
  const backup = readFileSync(await downloaded(page, "Back up"));
  const other = await startBackend();
  t.after(other.close);
  const tab = await secondTab(page, other.url);
  await shows(tab.getByRole("alert"), `Your earlier work is kept for ${site.url}`);
  await drop(tab, { "fray-library.json": backup });
  await button(tab, "Open Mine").click();
  await row(tab, "Pip").waitFor();
  assert.deepEqual(await kept(tab), await kept(page));
  await page.context().close();
});

test("it says so when the browser keeps nothing, and Save still works", async () => {
  const page = await site.open(mine);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await field(page, "Number of Rat").fill("2");
  await shows(page.getByRole("alert"), "This browser is not keeping your work");
  assert.equal(natively("sim", await downloaded(page, "Save"), 1).creatures.length, 3);
  await page.close();
});

// Each is what the page of release 0.1.0 had in localStorage, under "fray-scenario".
const storedBy010 = (name) => JSON.parse(read(`web/tests/stored-by-0.1.0/${name}.json`));

for (const name of ["edited", "opened"])
  test(`a fight that was ${name} in release 0.1.0 opens whole, and only once`, async () => {
    const stored = storedBy010(name);
    const page = await site.open(stored);
    await settled(page);
    const report = natively("sim", stored, 200);
    assert.deepEqual(natively("sim", await kept(page), 200), report);
    assert.equal(await page.locator(".verdict").innerText(), report.verdict[0]);
    assert.equal(await page.locator(".token").count(), report.creatures.length);

    await field(page, "Name of the fight").fill("Since then");
    await reload(page);
    await hasValue(page, "Name of the fight", "Since then");
    await button(page, "Library").click();
    await shows(dialog(page), "open now");
    assert.equal(await page.locator(".found li").count(), 1);
    assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage["fray-scenario"])), stored);
    await page.close();
  });

test("one that release 0.1.0 stored with a mistake opens too, with the mistake marked", async () => {
  const stored = storedBy010("mistaken");
  const page = await site.open(stored);
  await shows(page.locator(".side li.wrong"), "Dexterity needs a whole number from 1 to 30, not 134.");
  assert.deepEqual((await kept(page)).sides, stored.sides);
  await row(page, "Ada").click();
  await field(page, "Dexterity").fill("14");
  await page.locator(".verdict", { hasText: "%" }).waitFor();
  assert.deepEqual(await squareOf(page, "ada"), stored.sides[0].members[0].at);
  await page.close();
});
