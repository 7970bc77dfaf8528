// Starts `fray serve` and a headless Chromium. FRAY and CHROMIUM name the programs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

export const fray = process.env.FRAY ?? "../build/fray";

export async function start() {
  const server = spawn(fray, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const open = async (scenario, viewport = { width: 1500, height: 900 }) => {
    const page = await (await browser.newContext({ viewport })).newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90000));
    if (scenario)
      await page.addInitScript((text) => (localStorage["fray-scenario"] ??= text), JSON.stringify(scenario));
    await page.goto(url);
    await page.locator(".verdict").waitFor();
    return page;
  };
  const stop = async () => {
    await browser.close();
    server.kill();
  };
  return { open, stop };
}
