// What the tests of Build have in common.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fray } from "./browser.js";
import { button } from "./table.js";

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const field = (place, label) => place.getByLabel(label, { exact: true });
export const sideCard = (page, name) => page.getByRole("region", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const shows = (place, text) => place.getByText(text).first().waitFor();
export const sheetShows = (page, text) => page.locator(".sheet", { hasText: text }).waitFor();
export const row = (page, name) => page.locator(".side .name").filter({ hasText: new RegExp(`^${name}`) });
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

/** Adds to a list, such as Spells, by searching it. */
export async function pick(page, list, name, opener = `Add to ${list}`) {
  await button(page, opener).click();
  await field(page, `Search ${list}`).fill(name);
  await page.locator(".options button", { hasText: name }).first().click();
}

/** Waits for a mistake that the field names as its own. */
export async function mistakeOf(page, label) {
  const control = field(page, label).and(page.locator("[aria-invalid=true]"));
  return page.locator(`[id="${await control.getAttribute("aria-describedby")}"]`).innerText();
}

/** `files` has a text or a buffer for each name. They are dropped on whatever is in the middle of the page. */
export function drop(page, files) {
  const sent = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  return page.evaluate((sent) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of sent) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    const target = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    for (const type of ["dragover", "drop"])
      target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }, sent);
}

/** The path of the file that a button downloads. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

/** What the program prints for a command, given a file's path or a plan. */
export function natively(command, file, trials) {
  const words = [command, "--trials", String(trials), "--json"];
  if (typeof file === "string") return JSON.parse(execFileSync(fray, [...words, file]));
  const input = JSON.stringify(file);
  return JSON.parse(execFileSync("sh", ["-c", 'cat | "$0" "$@" /dev/stdin', fray, ...words], { input }));
}
