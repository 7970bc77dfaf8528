// Random fights, played by clicking alone. At each decision a second engine lists the options of the page's save.
// One of each kind that is new is given and undone, and then one is picked at random to go on with.
//
//   FIGHTS   how many fights of random creatures to play (1)
//   SEED     the first one's seed (1)
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { start, startFray } from "./browser.js";
import { give, wayOf } from "./clicking.js";
import { duel, dummy, keptFight, play, press } from "./table.js";

let site, engine;
before(async () => ([site, engine] = await Promise.all([start(), startFray()])));
after(() => {
  engine.close();
  return site.stop();
});

async function ask(route, body) {
  const response = await fetch(new URL(`api/${route}`, engine.url), {
    method: "POST",
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  assert.ok(reply.ok, reply.error?.message);
  return reply;
}

/** Gives a function that picks from a list. */
function picker(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

/** Options are of one kind if they answer the same question with the same keys, and the page aims them alike. */
function kindOf(scene, option) {
  const { standard, takes = {} } = wayOf(scene, option) ?? {};
  const keys = Object.keys(option).filter((key) => !["do", "actor", "with"].includes(key));
  return [
    scene.waiting.question ?? "turn",
    option.do,
    standard && option.with,
    ...keys,
    option.actor !== scene.waiting.actor && "mount",
    option.targets?.length > 1 && "several",
    ((option.point ?? option.to)?.[2] || ["up", "down"].includes(option.direction)) && "height",
    ...["repeats", "area", "from_square", "to_square", "chosen", "passengers", "forms"].filter(
      (key) => takes[key],
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The page names one target under `target`, and a creature once for each dart. */
function essenceOf({ target, targets = [], ...rest }) {
  return JSON.parse(JSON.stringify({ ...rest, targets: [...new Set(target ? [target] : targets)] }));
}

const reached = new Set();

/** Plays until the fight ends or `most` decisions are made. The first are those that match `opening`. */
async function playAtRandom(scenario, { seed = 1, most = 0, opening = [] }) {
  const pick = picker(seed);
  const page = await play(site, scenario, { seed });
  const script = [...opening];
  for (let made = 0; made <= opening.length + most; made++) {
    const { save } = await keptFight(page);
    const scene = await ask("open", { scenario: save, side: "us" });
    if (!scene.waiting) {
      assert.match(await page.locator(".prompt").innerText(), /won|lost|draw/);
      break;
    }
    const offered = await page
      .locator("[data-action]")
      .evaluateAll((all) => all.map((each) => each.dataset.action));
    const kinds = new Map();
    for (const option of scene.waiting.options) {
      if (option.with)
        assert.ok(offered.includes(`${option.actor}/${option.with}`), `no button for ${option.with}`);
      const kind = kindOf(scene, option);
      kinds.set(kind, [...(kinds.get(kind) ?? []), option]);
    }
    const giveAndCheck = async (option) => {
      try {
        await give(page, scene, option);
        const kept = await keptFight(page);
        assert.notEqual(kept.save, save, "the fight did not move on");
        assert.deepEqual(essenceOf(kept.command), essenceOf(option));
      } catch (cause) {
        const shown = await page.locator(".refusal, .aiming").allInnerTexts();
        throw new Error(`Seed ${seed} could not give ${JSON.stringify(option)}. It shows: ${shown}`, {
          cause,
        });
      }
      reached.add(kindOf(scene, option));
    };
    for (const [kind, options] of kinds) {
      if (reached.has(kind)) continue;
      await giveAndCheck(pick(options));
      await press(page, "Undo move");
    }
    const wanted = script.shift();
    const fits = (option) => Object.keys(wanted).every((key) => option[key] === wanted[key]);
    const next = wanted ? scene.waiting.options.find(fits) : pickToGoOn(pick, scene);
    assert.ok(next, `${JSON.stringify(wanted)} is not among ${JSON.stringify(scene.waiting)}`);
    await giveAndCheck(next);
  }
  await page.close();
}

/** A verb first, or nearly every pick would be one of the many that change little. */
function pickToGoOn(pick, { waiting: { options } }) {
  const verb = pick(options.map((option) => option.do).filter((each, at, all) => all.indexOf(each) === at));
  return pick(options.filter((option) => option.do === verb && option.with !== "flee"));
}

const claw = { name: "Claw", attack: "melee", to_hit: 99, damage: "1 slashing" };
const END = { do: "end_turn" };
const PASS = { do: "pass" };
const assertReached = (...words) =>
  assert.deepEqual(
    words.filter((word) => ![...reached].some((kind) => ` ${kind} `.includes(` ${word} `))),
    [],
  );

test("every question that the engine asks can be answered", async () => {
  const host = {
    creature: "commoner",
    name: "Host",
    at: [1, 1],
    hp: 500,
    initiative_roll: 15,
    speed: { fly: 30 },
    slots: [9],
    spells: ["shield"],
    actions: [
      claw,
      { name: "Lunge", cost: "free", do: [{ move: 10 }, { use: ["claw"] }] },
      { name: "Scare", cost: "free", range: 5, do: { compel: "recoil" } },
    ],
    legendary_uses: 1,
    legendary_actions: [{ name: "Glare", range: 60, do: { damage: "1 psychic" } }],
    lair_actions: [{ name: "Rockfall", range: 60, area: { sphere: 5 }, do: { damage: "1 bludgeoning" } }],
  };
  const ward = { name: "Ward", triggers: { when: "targeted", do: "retarget" } };
  const foes = [
    dummy("Ann", [2, 1], { traits: [ward], initiative_roll: 1 }),
    dummy("Bob", [1, 2], { speed: 15, actions: [claw], tactics: "simple", initiative_roll: 10 }),
  ];
  const opening = [
    PASS,
    { with: "lunge" },
    PASS,
    { with: "claw", target: "ann" },
    { with: "claw", target: "bob" },
    { with: "scare", target: "bob" },
    PASS,
    { with: "ready", then: "claw" },
    END,
    PASS,
    PASS,
  ];
  await playAtRandom(duel([host], foes), { opening, most: 4 });
  assertReached("turn", "lair_action", "granted_move", "granted_use", "new_target", "opportunity_attack");
  assertReached(
    "readied_action",
    "feature",
    "legendary_action",
    "to",
    "direction",
    "height",
    "skill",
    "then",
  );
});

test("every way to aim and to pay can be given", async () => {
  const spells = [
    "magic-missile",
    "bless",
    "spiritual-weapon",
    "fireball",
    "slow",
    "dimension-door",
    "command",
    "polymorph",
    "telekinesis",
  ];
  const own = [
    { name: "Ada", class: { wizard: 9, warlock: 1, rogue: 2 }, override: true, spells, at: [1, 1] },
    { creature: "guard", riding: "warhorse" },
    { creature: "warhorse", at: [2, 2] },
  ];
  const foes = [
    dummy("Ann", [2, 1]),
    dummy("Bob", [7, 5, 2], { speed: { fly: 5 }, hover: true }),
    dummy("Cy", [0, 0], { hidden: 40, conditions: ["invisible"] }),
  ];
  const map = { rows: [".+..........", ...Array(7).fill("............")] };
  const order = ["ada", "guard", "warhorse", "ann", "bob", "cy"];
  await playAtRandom(duel(own, foes, { map, order }), { opening: [END], most: 2 });
  assertReached("slot", "pay", "cost", "option", "several", "repeats", "point", "area", "chosen", "mount");
  assertReached("from_square", "to_square", "passengers", "forms", "utilize");
});

const firstSeed = Number(process.env.SEED ?? 1);
for (let seed = firstSeed; seed < firstSeed + Number(process.env.FIGHTS ?? 1); seed++)
  test(`a fight of random creatures, seed ${seed}`, async () => {
    const pick = picker(seed);
    const [classes, creatures] = await Promise.all(
      ["classes", "creatures"].map(async (kind) => (await ask("list", { kind })).list.map(({ id }) => id)),
    );
    const hero = (id) => ({ id, class: pick(classes), level: pick([1, 3, 5, 9, 14, 20]) });
    const monster = (id) => ({ id, creature: pick(creatures) });
    const scenario = duel([hero("a"), hero("b"), monster("c")], [monster("x"), monster("y")], {
      map: { size: [16, 12] },
      distance: 15,
    });
    await playAtRandom(scenario, { seed, most: 25 });
  });
