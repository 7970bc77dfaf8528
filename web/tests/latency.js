// A benchmark: the time from an edit to the first odds on screen, for a level 5 party.
import { start } from "./browser.js";

const party = ["fighter", "rogue", "cleric", "wizard"].map((id) => ({ class: id, level: 5 }));
const site = await start();
const page = await site.open({
  sides: [{ members: party }, { members: [{ creature: "ogre", count: 3 }, { creature: "mage" }] }],
});
const times = [];
for (let edit = 0; edit < 21; edit++) {
  await page.waitForTimeout(500);
  times.push(
    await page.getByLabel("Number of Ogre").evaluate(
      (input, count) =>
        new Promise((done) => {
          const began = performance.now();
          const odds = document.querySelector(".odds");
          new MutationObserver(
            () => odds.classList.contains("stale") || done(performance.now() - began),
          ).observe(odds, { attributeFilter: ["class"] });
          input.value = count;
          input.dispatchEvent(new Event("input"));
        }),
      2 + 2 * (edit % 2),
    ),
  );
}
times.sort((a, b) => a - b);
console.log(
  `From an edit to the first odds: median ${times[10].toFixed(0)} ms, worst ${times[20].toFixed(0)} ms`,
);
await site.stop();
