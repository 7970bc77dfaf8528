import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { settled, start } from "./browser.js";
import { field, natively, shows, sideCard } from "./forms.js";
import { kept } from "./kept.js";
import { button, duel } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const knight = { creature: "knight", player: true };
const shownIn = (place) => place.locator(".figure b").first().innerText();
const winShown = async (page) => Number((await shownIn(page.locator(".odds"))).replace(/\D/g, ""));
const interval = ({ low, high }) => `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`;

test("the odds are the program's, for smart and for casual play", async () => {
  const scenario = duel([{ creature: "guard", count: 2 }], [{ creature: "wolf", count: 2 }]);
  const page = await site.open(scenario, { trials: 4000 });
  await settled(page);
  const report = natively("sim", scenario, 4000);
  const row = (name) => page.getByRole("row", { name }).innerText();
  assert.equal(await page.locator(".verdict").innerText(), report.verdict[0]);
  assert.ok((await row(/^Smart play/)).includes(interval(report.sides[0].win)));
  assert.ok((await row(/^Casual play/)).includes(interval(report.play[0].win)));
  assert.equal(await page.locator(".odds .chart").count(), 2);
  await page.close();
});

test("no figure of the old fight is on show after an edit, or beside a mistake", async () => {
  const page = await site.open(duel([knight], [{ creature: "wolf" }]));
  await settled(page);
  assert.ok((await winShown(page)) > 95);
  const afterEdit = await page.getByLabel("Number of Wolf").evaluate(async (input) => {
    input.value = 12;
    input.dispatchEvent(new Event("input"));
    input.dispatchEvent(new Event("change"));
    await Promise.resolve();
    return document.querySelector(".odds").innerText;
  });
  assert.match(afterEdit, /Simulating/);
  assert.doesNotMatch(afterEdit.replace(/(a death in|Win) \d+%/g, ""), /\d%/);
  await page.locator(".verdict", { hasText: "defeat" }).waitFor();
  await button(page, "Remove Knight").click();
  await page.locator(".verdict", { hasText: "No odds" }).waitFor();
  assert.doesNotMatch(await page.locator("body").innerText(), /\d%/);
  await page.close();
});

test("Balance meets its target, says what it changed, and can be undone", async () => {
  const page = await site.open(duel([knight], [{ creature: "wolf", count: 12 }]), { trials: 1000 });
  await page.getByLabel("Target").selectOption("Win 50%");
  await button(page, "Balance").click();
  const change = await page.locator(".outcome li").first().innerText();
  const { count } = (await kept(page)).sides[1].members[0];
  assert.equal(change, `Take out ${12 - count} x Wolf, leaving ${count}.`);
  await settled(page);
  assert.ok(Math.abs((await winShown(page)) - 50) <= 6);
  await button(page, "Undo these changes").click();
  await page.locator(".outcome").waitFor({ state: "detached" });
  assert.equal((await kept(page)).sides[1].members[0].count, 12);
  await page.close();
});

test("a target that is out of reach changes nothing until it is asked to", async () => {
  const scenario = duel([knight], [{ creature: "wolf", count: 12 }]);
  const page = await site.open(scenario);
  await page.getByText("Keep the number of").click();
  await page.locator(".balancer").getByLabel("Wolf").check();
  await page.getByLabel("Target").selectOption("Win 90%");
  await button(page, "Balance").click();
  await page.getByText("out of reach").waitFor();
  assert.deepEqual((await kept(page)).sides, scenario.sides);
  await button(page, "Make these changes").click();
  const [wolves] = (await kept(page)).sides[1].members;
  assert.equal(wolves.count, 12);
  assert.ok(wolves.hp < 11);
  await page.close();
});

test("an edit stops Balance, so that it is not overwritten", async () => {
  const slow = duel([knight], [{ creature: "wolf", count: 3 }]);
  slow.sides[0].tactics = "search";
  const page = await site.open(slow);
  await button(page, "Balance").click();
  await button(page, "Cancel").waitFor();
  await page.getByLabel("Number of Wolf").fill("2");
  await page.keyboard.press("Tab");
  await button(page, "Balance").waitFor();
  assert.equal(await page.locator(".outcome").count(), 0);
  assert.equal((await kept(page)).sides[1].members[0].count, 2);
  await page.close();
});

test("advice names the moment of a defeat, shows one, and applies an edit", async () => {
  const shot = { name: "Shot", attack: "ranged", range: 100, to_hit: "always", damage: "50 force" };
  const blast = { name: "Blast", uses: 1, area: { emanation: 60 }, do: { damage: "50 fire" } };
  const creatures = [
    { name: "Hero", ac: 10, hp: 10, speed: 0, actions: [shot] },
    { name: "Drake", ac: 10, hp: 10, speed: 0, actions: [blast] },
  ];
  const more = { creatures, distance: 10, round_limit: 4 };
  const page = await site.open(duel([{ creature: "hero", count: 2 }], [{ creature: "drake" }], more));
  await button(page, "What should I change?").click();
  await page.getByText(/In 100% of defeats Drake's Blast hurts 2 or more.* 0% of wins/).waitFor();
  await button(page, "Watch such a defeat").click();
  await page.getByLabel("Timeline").press("End");
  await page.getByText(/Blast/).first().waitFor();
  await button(page, "Build").click();
  await button(page, "Apply: Have Drake never use Blast").click();
  await button(page, "What should I change?").waitFor();
  await settled(page);
  assert.equal(await winShown(page), 100);
  assert.deepEqual((await kept(page)).sides[1].members[0].tactics, { never: ["blast"] });
  await page.close();
});

test("a party with no magic items is offered them by a button", async () => {
  const page = await site.open(duel([{ class: "fighter", level: 5 }], [{ creature: "wolf" }]));
  await settled(page);
  assert.doesNotMatch(await page.locator(".odds").innerText(), /gear:/);
  await button(page, "Give them the usual ones").click();
  await settled(page);
  assert.equal((await kept(page)).sides[0].gear, "typical");
  assert.doesNotMatch(await page.locator(".odds").innerText(), /no magic items/);
  await page.close();
});

test("a day is put together, has the program's odds, and is balanced as a whole", async () => {
  const page = await site.open(duel([knight], [{ creature: "wolf", count: 4 }]));
  await button(page, "New").click();
  await page.getByRole("button", { name: /^A day of fights/ }).click();
  await button(page, "+ Fight").click();
  const odds = page.locator(".day-odds");
  await shows(odds, "Its odds come once");
  await button(sideCard(page, "The foes"), "+ Monster").click();
  await button(page, "Add Ape").click({ clickCount: 3 });
  await button(page, "Done").click();
  await field(page, "Rest after Fight 1").selectOption("Then a Short Rest");
  await page.locator(".day-odds[aria-busy=false] .rest").waitFor();
  const day = await kept(page);
  assert.deepEqual(day.fights.slice(1), [
    { rest: "short" },
    { foes: { members: [{ creature: "ape", count: 3 }] } },
  ]);
  assert.ok((await odds.innerText()).includes(interval(natively("day", day, 200).completed)));

  await field(page, "The day's goal").selectOption("Win 90%");
  await button(page, "Balance the day").click();
  await button(odds, "Undo these changes").waitFor();
  assert.ok(Math.abs(natively("day", await kept(page), 1000).completed.p - 0.9) < 0.05);
  await button(odds, "Undo these changes").click();
  assert.deepEqual(await kept(page), day);
  await page.close();
});
