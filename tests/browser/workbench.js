// What a reader does with a workbench, the Lab and the page of their work.
import assert from "node:assert/strict";
import { address, open, press } from "./book.js";

export const LAB = "lab/index.html";
export const WORK = "lab/work.html";

export const visit = (page, path) => page.goto(new URL(path, address).href);
export const follow = (within, name) => within.getByRole("link", { name, exact: true }).first().click();
export const addressOf = (page) => page.evaluate(() => location.href);
export const editorOf = (within) => within.locator("textarea:visible");
export const linkTo = (program) => `${LAB}#${new URLSearchParams({ program })}`;

/** What has the focus, by its label or its text. */
export const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 40));

export async function openLab(program, options) {
  const opened = await open(LAB, options);
  const bench = opened.page.locator(".workbench");
  await editorOf(bench).fill(program);
  return { ...opened, bench, editor: editorOf(bench) };
}

export async function anotherTab(page, path) {
  const tab = await page.context().newPage();
  await visit(tab, path);
  return tab;
}

export async function runToEnd(bench) {
  await press(bench, "Run");
  await bench.getByRole("status").filter({ hasNotText: "Running" }).waitFor({ state: "attached" });
  return bench.locator(".result").textContent();
}

/** Waits for a change of address to reach the editor. */
export async function assertShows(within, text) {
  for (let i = 0; i < 50 && (await editorOf(within).inputValue()) !== text; i++) await new Promise((done) => setTimeout(done, 50));
  assert.equal(await editorOf(within).inputValue(), text);
}

/** Opens each program in the Lab's list, in a tab of its own, and gives their names and texts. */
export async function listedPrograms(page) {
  const tab = await anotherTab(page, LAB);
  const programs = [];
  for (const link of await tab.locator("#shelf a").all()) {
    await link.click();
    await tab.waitForFunction((hash) => history.state?.program === hash.slice(1), await link.getAttribute("href"));
    programs.push([await link.textContent(), await editorOf(tab).inputValue()]);
  }
  await tab.close();
  return programs.sort(([a], [b]) => (a < b ? -1 : 1));
}

export const listedTexts = async (page) => (await listedPrograms(page)).map(([, text]) => text).sort();

/** Answers a question rightly or wrongly. */
export async function answer(quiz, rightly) {
  const letter = await quiz.locator(`details .explanation.${rightly ? "right" : "wrong"}`).first().getAttribute("data-option");
  await quiz.locator(`input[value=${letter}]`).check();
  await press(quiz, "Check");
  return letter;
}

/** Leaves the page's storage with no room for even one more character. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
}

/** Whether all of an element is on the screen, with nothing over its middle. */
export function isInView(locator) {
  return locator.evaluate((one) => {
    const { top, bottom, left, width } = one.getBoundingClientRect();
    const hit = document.elementFromPoint(left + Math.min(width / 2, 40), (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight + 1 && one.contains(hit);
  });
}
