// Play: the commands that take more than one click, and that the engine's list of options does not hold.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { start } from "./browser.js";
import * as table from "./table.js";

const { button, click, duel, dummy, hover, keptFight, press, ready, squareOf, story, take, target, token } =
  table;

let site;
before(async () => (site = await start()));
after(() => site.stop());

/** The first member goes first. */
function play(own, foes, more, options) {
  const order = [...own, ...foes].map((member) =>
    (member.id ?? member.name ?? member.class ?? member.creature).toLowerCase(),
  );
  return table.play(site, duel(own, foes, { order, ...more }), options);
}
const caster = (spells, more) => ({
  creature: "commoner",
  id: "ada",
  name: "Ada",
  at: [1, 1],
  level: 17,
  slots: Array(9).fill(2),
  spells,
  ...more,
});
const count = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;

test("a split Magic Missile loses no dart", async () => {
  const page = await play(
    [caster(["magic-missile"], { slots: [2, 2, 2] })],
    [dummy("Ann", [7, 1]), dummy("Bob", [7, 5])],
  );
  await take(page, "ada", "magic-missile");
  await button(page, "Level 3").click();
  await click(page, [7, 5]);
  await target(page, "ann");
  await page.getByText("Bob ×3").waitFor();
  await press(page, "Cast");
  const told = await story(page);
  assert.deepEqual([count(told, "Bob takes"), count(told, "Ann takes")], [3, 2]);
  await page.close();
});

test("Bless is given to a chosen three, and no more", async () => {
  const allies = ["Bo", "Cy", "Di", "Ed"].map((name, index) => dummy(name, [2, index]));
  const page = await play([caster(["bless"]), ...allies], [dummy("Ann", [9, 1])]);
  await take(page, "ada", "bless");
  for (const id of ["ed", "ada", "ada", "bo", "di", "cy"]) await target(page, id);
  await press(page, "Cast");
  const blessed = page.locator(".turn-order li", { hasText: "Bless", hasNotText: "concentrating" });
  assert.deepEqual(await blessed.locator("b").allInnerTexts(), ["Bo", "Di", "Ed"]);
  await page.close();
});

test("a flier climbs, and moves to a square at a height", async () => {
  const page = await play([{ creature: "eagle", at: [1, 1] }], [dummy("Ann", [6, 1])]);
  await press(page, "↑ Up 5 feet");
  assert.deepEqual(await squareOf(page, "eagle"), [1, 1, 1]);
  await page.getByLabel("Next move ends at").fill("20");
  await click(page, [6, 1]);
  await page.locator('.token[data-at="6,1,4"]').waitFor();
  await page.getByText("30 feet", { exact: true }).waitFor();
  await page.close();
});

test("a druid chooses its form", async () => {
  const page = await play([{ class: "druid", level: 4, at: [1, 1] }], [dummy("Ann", [9, 1])]);
  await take(page, "druid", "wild-shape");
  const forms = await page.getByLabel("Form").locator("option").allInnerTexts();
  assert.ok(!forms.includes("Brown Bear"), "that is too strong for level 4");
  await page.getByLabel("Form").selectOption("Rat");
  await press(page, "Go ahead");
  assert.match(await story(page), /Druid .* Rat/);
  await page.close();
});

test("an attack on a square finds a hidden foe, of which nothing was shown", async () => {
  const sword = { name: "Sword", attack: "melee", to_hit: 99, damage: "1 slashing" };
  const page = await play(
    [{ creature: "guard", at: [1, 1], actions: [sword] }],
    [
      dummy("Lurker", [2, 2], { hidden: 40, hp: 1, conditions: ["invisible"] }),
      dummy("Ann", [9, 1], { hp: 317 }),
    ],
  );
  assert.doesNotMatch(await page.locator("main").innerHTML(), /lurker|317/i);
  await take(page, "guard", "sword");
  await click(page, [2, 2]);
  await page.getByRole("log").getByText("Lurker dies").waitFor();
  await page.close();
});

test("Spiritual Weapon strikes as it is cast, from a chosen square", async () => {
  const page = await play([caster(["spiritual-weapon"])], [dummy("Ann", [7, 4])]);
  await take(page, "ada", "spiritual-weapon");
  await click(page, [7, 4]);
  await click(page, [10, 4]);
  await page.locator(".refusal", { hasText: /out of reach/ }).waitFor();
  await click(page, [8, 5]);
  await press(page, "Cast");
  assert.match(await story(page), /Ada attacks Ann with Spiritual Weapon/);
  assert.equal(await page.locator(".tint.zone").getAttribute("d"), "M8 5h1v1h-1z");
  await page.close();
});

test("an area is shown before it is cast, by pointer and by touch", async () => {
  for (const hasTouch of [false, true]) {
    const page = await play([caster(["fireball"])], [dummy("Ann", [9, 4])], {}, { hasTouch });
    await take(page, "ada", "fireball");
    await (hasTouch ? table.tap : hover)(page, [9, 5]);
    await token(page, "ann").and(page.locator(".target")).waitFor();
    assert.doesNotMatch(await story(page), /Fireball/);
    await (hasTouch ? press(page, "Cast") : click(page, [9, 5]));
    await page
      .getByRole("log")
      .getByText(/Ann takes \d+ fire damage/)
      .waitFor();
    await page.close();
  }
});

test("every other part of a command can be given", async () => {
  const spells = ["wall-of-fire", "meteor-swarm", "dimension-door", "magic-circle", "slow"];
  const own = [
    caster(spells),
    { class: "paladin", level: 3, at: [2, 1], current_hp: 5 },
    { class: "wizard", level: 6, at: [0, 0], spells: ["fireball"] },
  ];
  const page = await play(own, [dummy("Ann", [3, 1]), dummy("Bob", [9, 4])]);
  const choose = (label, option) => page.locator(".aiming").getByLabel(label).selectOption(option);
  const tick = (name) => page.locator(".aiming").getByLabel(name, { exact: true }).check();
  const sent = async (parts) => {
    await ready(page);
    const { command } = await keptFight(page);
    assert.deepEqual(command, { ...command, ...parts });
    await press(page, "Undo move");
  };
  await take(page, "ada", "wall-of-fire");
  await choose("Facing", "South");
  await choose("Size", "20 feet");
  await click(page, [7, 6]);
  await sent({ direction: "s", size: 20, point: [7, 6] });

  await take(page, "ada", "meteor-swarm");
  await click(page, [11, 7]);
  await page.getByLabel("Feet up").fill("30");
  await click(page, [11, 0]);
  await press(page, "Cast");
  await sent({
    points: [
      [11, 7],
      [11, 0, 6],
    ],
  });

  await take(page, "ada", "dimension-door");
  await click(page, [6, 6]);
  await target(page, "paladin");
  await press(page, "Cast");
  await sent({ point: [6, 6], target: "paladin" });

  await take(page, "ada", "slow");
  await click(page, [7, 4]);
  await target(page, "bob");
  await press(page, "Cast");
  await sent({ point: [7, 4], target: "bob" });

  await take(page, "ada", "magic-circle");
  await tick("Fiend");
  await click(page, [1, 2]);
  await sent({ types: ["fiend"] });

  await take(page, "ada", "ready");
  await choose("Watch", "Bob");
  await choose("Until it", "attacks");
  await press(page, "Go ahead");
  await sent({ target: "bob", cue: "attacks" });

  await take(page, "ada", "study");
  await choose("Skill", "Arcana");
  await page.getByLabel("Against DC").fill("12");
  await press(page, "Go ahead");
  await sent({ skill: "arcana", dc: 12 });

  await press(page, "End turn");
  await take(page, "paladin", "lay-on-hands");
  await page.getByLabel("At most").fill("4");
  await target(page, "paladin");
  assert.match(await story(page), /regains 4/);
  await page.getByLabel("Knock out").check();
  await click(page, [3, 1]);
  await sent({ target: "ann", knock_out: true });

  await press(page, "End turn");
  await take(page, "wizard", "fireball");
  await choose("Spare", "Those that I tick");
  await tick("Ann");
  await click(page, [6, 3]);
  await sent({ spare: ["ann"] });
  await page.close();
});
