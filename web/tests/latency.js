// A benchmark: the time from an edit until the first odds of the new fight are on show. BACKEND picks the back end.
import { backend, start } from "./browser.js";

const EDITS = 21;
const MS_BETWEEN_EDITS = 1500;
const CASES = [
  { level: 5, goalMs: 300, edited: "Ogre", foes: ["ogre", "mage"] },
  { level: 11, goalMs: 1000, edited: "Troll", foes: ["troll", "young-red-dragon", "mage"] },
];

function timeEdit(input, count) {
  return new Promise((done) => {
    const began = performance.now();
    const figure = document.querySelector(".odds .figure b");
    const changes = new MutationObserver(() => {
      if (!figure.textContent.includes("%")) return;
      changes.disconnect();
      requestAnimationFrame(() => done(performance.now() - began));
    });
    changes.observe(figure, { characterData: true, childList: true, subtree: true });
    input.value = count;
    input.dispatchEvent(new Event("input"));
    input.dispatchEvent(new Event("change"));
  });
}

const site = await start();
for (const { level, goalMs, edited, foes } of CASES) {
  const party = ["fighter", "rogue", "cleric", "wizard"].map((id) => ({ class: id, level }));
  const sides = [{ members: party }, { members: foes.map((creature) => ({ creature })) }];
  // The run is long, so that each edit comes while every core is busy with the last.
  const page = await site.open({ sides }, { trials: 20000 });
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(MS_BETWEEN_EDITS);
    times.push(await page.getByLabel(`Number of ${edited}`).evaluate(timeEdit, 2 + (edit % 2)));
  }
  await page.close();
  const ms = times.sort((a, b) => a - b).map(Math.round);
  console.log(
    `${backend}, level ${level}: median ${ms[EDITS >> 1]} ms, worst ${ms.at(-1)}; the goal is ${goalMs}`,
  );
}
await site.stop();
