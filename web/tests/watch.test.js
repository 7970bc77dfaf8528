import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fray, start } from "./browser.js";
import { button, duel, dummy, goTo, story, token } from "./table.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

async function watch(scenario, options) {
  const page = await site.open(scenario, options);
  await goTo(page, "Watch");
  await page.getByLabel("Timeline").waitFor();
  return page;
}

async function stepUntil(page, told) {
  for (let step = 0; !told.test(await story(page)); step++) {
    assert.ok(step < 20, `the story never tells ${told}`);
    await button(page, "On a step").click();
  }
}

test("it draws areas, attacks, moves, conditions, Hit Points and height", async () => {
  const blast = {
    name: "Blast",
    uses: 1,
    area: { cone: 15 },
    do: [{ damage: "7 fire" }, { condition: "poisoned" }],
  };
  const claw = { name: "Claw", attack: "melee", to_hit: 99, damage: "3 slashing" };
  const own = [
    { creature: "guard", id: "drake", at: [6, 1], speed: 0, actions: [blast] },
    { creature: "guard", at: [1, 6], actions: [claw], tactics: "simple" },
  ];
  const foes = [
    dummy("Ann", [7, 1]),
    dummy("Bob", [5, 6]),
    dummy("Cy", [11, 7, 3], { speed: { walk: 0, fly: 5 }, hover: true }),
  ];
  const page = await watch(
    duel(own, foes, { order: ["drake", "guard", "ann", "bob", "cy"], round_limit: 2 }),
  );
  const order = () => page.getByRole("list", { name: "Turn order" }).locator("b").allTextContents();
  assert.deepEqual((await order()).slice(2), ["Ann", "Bob", "Cy"]);
  assert.equal(await token(page, "cy").locator(".badge-height").textContent(), "↑15");

  await stepUntil(page, /Blast/);
  assert.match(await page.locator(".tint.area").getAttribute("d"), /M7 1h/);
  assert.equal(await token(page, "ann").locator(".health").textContent(), "493");
  assert.equal(await token(page, "ann").locator(".badge-condition").textContent(), "Poi");
  assert.equal(await page.locator(".caption.hurt").textContent(), "−7");

  await stepUntil(page, /Guard moves/);
  assert.equal(await page.locator(".tint.area").count(), 0);
  assert.equal(await page.locator(".arrow.moved").count(), 1);
  assert.deepEqual((await order()).slice(0, 2), ["Guard", "Ann"]);
  await stepUntil(page, /attacks Bob/);
  assert.equal(await page.locator(".arrow:is(.hit, .critical, .miss)").count(), 1);
  await page.close();
});

test("labels tell creatures apart, and the timeline runs to the end", async () => {
  const foes = ["ghoul", "ghost", "goblin-warrior", "giant-weasel"].map((creature) => ({
    creature,
    count: 2,
  }));
  const page = await watch(duel([{ creature: "guard" }, { creature: "guard", name: "Gus" }], foes));
  const labels = await page.locator(".token .label").allTextContents();
  assert.equal(new Set(labels).size, 10);
  assert.deepEqual((await page.locator(".token-label").allTextContents()).sort(), labels.sort());
  await page.getByLabel("Timeline").press("End");
  await page.getByRole("log").getByText("won by them").waitFor();
  assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]-\d|goblin-/);
  await page.close();
});

test("Best and Worst are those of the finished run", async () => {
  const trials = 1000;
  const scenario = duel(
    [
      { class: "wizard", level: 3 },
      { class: "cleric", level: 3 },
    ],
    [{ creature: "wolf", count: 5 }],
  );
  const page = await site.open(scenario, { trials });
  await goTo(page, "Watch");
  await button(page, "Worst").click();
  const report = JSON.parse(
    execFileSync("sh", ["-c", `cat | "$0" sim /dev/stdin --json --trials ${trials}`, fray], {
      input: JSON.stringify(scenario),
    }),
  );
  for (const kind of ["Worst", "Best"]) {
    await button(page, kind).click();
    const trial = report[`${kind.toLowerCase()}_trial`];
    await page.getByText(`Fight ${(trial + 1).toLocaleString("en")} of 1,000`).waitFor();
  }
  await page.close();
});
