// A headless Chromium, and the page from one of its two back ends.
//
//   BACKEND   "serve" for `fray serve` (the default), or "site" for the static files
//   FRAY, SITE, CHROMIUM   where the program, those files and the browser are
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const built = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));

export const backend = process.env.BACKEND ?? "serve";
export const fray = process.env.FRAY ?? built("fray");
export const siteFolder = process.env.SITE ?? built("site");

/** The fewest that the page offers, so that a test does not wait on odds that it never reads. */
const FEW_TRIALS = 200;

export async function startFray() {
  const server = spawn(fray, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  return { url, close: () => server.kill() };
}

/** A static host with no special headers. The files are under a path, as they are on most free hosts. */
export async function host(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/games/fray/")) return response.writeHead(404).end("Not found");
    request.url = request.url.slice("/games/fray".length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/games/fray/`, close };
}

export const startBackend = (from = backend) => ({ serve: startFray, site: () => host(siteFolder) })[from]();

export async function start(from = backend) {
  const server = await startBackend(from);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const uncaught = [];

  /**
   * Opens the page for a new visitor, whose browser holds `scenario` if that is given. `trials` is the size of
   * a full run of the odds, and `hash` is added to the address. The other options are those of Playwright's
   * newContext, such as `viewport`, `hasTouch` and `colorScheme`. For a second tab, use page.context().
   */
  const open = async (scenario, { trials = FEW_TRIALS, hash = "", ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1500, height: 900 }, ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90000));
    context.on("weberror", (problem) => uncaught.push(problem.error().stack));
    await context.addInitScript(
      ([text, trials, origin]) => {
        if (location.origin !== origin || localStorage["test-has-begun"]) return;
        localStorage["test-has-begun"] = true;
        localStorage["fray-trials"] = trials;
        if (text) localStorage["fray-scenario"] = text;
      },
      [JSON.stringify(scenario), trials, new URL(server.url).origin],
    );
    const page = await context.newPage();
    await page.goto(server.url + hash);
    await page.locator("main").waitFor();
    return page;
  };

  /** Fails if any page threw an error that nothing caught. */
  const stop = async () => {
    await browser.close();
    server.close();
    assert.deepEqual(uncaught, []);
  };
  return { url: server.url, browser, open, stop, closeServer: server.close };
}

/** Waits until the full run of the odds is on show, for the scenario as it is now. */
export const settled = (page) => page.locator(".odds[aria-busy=false] .verdict").waitFor();
