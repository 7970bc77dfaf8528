// What only the static site has to do.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { host, settled, siteFolder, start } from "../browser.js";

const duel = { sides: [{ members: [{ creature: "knight" }] }, { members: [{ creature: "wolf" }] }] };
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function startSite(t) {
  const site = await start("site");
  t.after(site.stop);
  return site;
}

test("all its files together are under 1.5 MB gzipped", (t) => {
  const sizes = readdirSync(siteFolder).map((file) => gzipSync(readFileSync(join(siteFolder, file))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 1500000, `${bytes} bytes`);
});

test("a simulation has a worker on every core, with no shared memory", async (t) => {
  const page = await (await startSite(t)).open(duel);
  await settled(page);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sharers = new Set();
    Worker.prototype.postMessage = function (message) {
      if (message.route === "shard") window.sharers.add(this);
      post.call(this, message);
    };
  });
  await page.getByLabel("Fights to simulate").selectOption("20000");
  await settled(page);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  if (availableParallelism() > 1) assert.ok((await page.evaluate(() => window.sharers.size)) >= cores);
});

test("once it has loaded, it opens and simulates with its host gone", async (t) => {
  const site = await startSite(t);
  const page = await site.open(duel);
  await isKept(page);
  site.closeServer();
  await page.goto(`${site.url}index.html?from=a-link`);
  await page.getByLabel("Number of Wolf").fill("12");
  await page.keyboard.press("Tab");
  await page.locator(".verdict", { hasText: "defeat" }).waitFor();
});

test("a new version takes over once the old one's tabs have closed, and the old is cleared away", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "fray-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(siteFolder, folder, { recursive: true });
  const server = await host(folder);
  t.after(server.close);
  const context = await (await startSite(t)).browser.newContext();
  const old = await context.newPage();
  await old.goto(server.url);
  await isKept(old);

  const change = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  change("index.html", "<html", "<html data-newer");
  change("offline.js", /[0-9a-f]{64}/, "newer");
  await old.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await old.reload();
  assert.equal(await old.locator("html[data-newer]").count(), 0);
  await old.close();

  const next = await context.newPage();
  await next.goto(new URL("/elsewhere", server.url).href);
  await next.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await next.goto(server.url);
  assert.equal(await next.locator("html[data-newer]").count(), 1);
});
