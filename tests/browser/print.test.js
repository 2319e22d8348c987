import assert from "node:assert/strict";
import { test } from "node:test";
import { open, overflowing } from "./book.js";

/** The width of A4 inside the margins of theme/print.css. */
const PAPER = { width: 642, height: 960 };

test("the whole book prints with its diagrams and answers, and nothing cut off", async () => {
  const { page, faults } = await open("lab/index.html", { viewport: PAPER, colorScheme: "dark" });
  await page.addInitScript(() => {
    window.print = () => (window.undrawn = `${document.querySelectorAll("pre.mermaid:not([data-drawn])").length}`);
  });
  await page.goto(new URL("../print.html", page.url()).href, { timeout: 120_000 });
  const undrawn = await page.waitForFunction(() => window.undrawn, null, { timeout: 120_000, polling: 500 });
  assert.equal(await undrawn.jsonValue(), "0");
  await page.emulateMedia({ media: "print" });

  const shown = (selector) => page.evaluate((s) => [...document.querySelectorAll(s)].filter((one) => one.checkVisibility()).length, selector);
  assert.ok((await shown("pre.mermaid svg")) >= 25);
  assert.equal(await shown("main :is(button, textarea, .reminder)"), 0);
  assert.equal(await shown("main > details > .explanation.right"), await shown(".quiz"));
  assert.equal(await shown(".predict code"), await shown(".predict"));
  assert.equal(await shown('.eyebrow:not([style*="break-before"] + *)'), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  assert.deepEqual(await overflowing(page, "main, pre, pre > code, .table-wrapper"), []);
  assert.deepEqual(faults, []);
});

test("one page prints an edited example as it was, with its folded output", async () => {
  const { page } = await open("property/index.html");
  const puzzle = page.locator("figure.python").first();
  await puzzle.getByRole("button", { name: "Edit" }).click();
  await puzzle.locator("textarea").fill("print(1)");
  await page.emulateMedia({ media: "print" });
  assert.match(await puzzle.innerText(), /class Person[^]*\nCPython 3\.14 prints[^]*has no setter/);
});
