import assert from "node:assert/strict";
import { test } from "node:test";
import { open, overflowing } from "./book.js";
import { summary } from "./repository.js";

/** The width of A4 inside the margins of theme/print.css. */
const PAPER = { width: 642, height: 960 };

/** The page that holds the whole book, as it is when it asks to be printed. */
async function wholeBook() {
  const { page, faults } = await open("lab/index.html", { viewport: PAPER, colorScheme: "dark" });
  await page.addInitScript(() => {
    window.print = () => (window.undrawn = `${document.querySelectorAll("pre.mermaid:not([data-drawn])").length}`);
  });
  await page.goto(new URL("../print.html", page.url()).href, { timeout: 120_000 });
  const undrawn = await page.waitForFunction(() => window.undrawn, null, { timeout: 120_000, polling: 500 });
  assert.equal(await undrawn.jsonValue(), "0");
  await page.emulateMedia({ media: "print" });
  return { page, faults };
}

test("the whole book prints with its diagrams and answers, and nothing cut off", async () => {
  const { page, faults } = await wholeBook();
  const shown = (selector) => page.evaluate((s) => [...document.querySelectorAll(s)].filter((one) => one.checkVisibility()).length, selector);
  assert.ok((await shown("pre.mermaid svg")) >= 25);
  assert.equal(await shown("main :is(button, textarea, .reminder)"), 0);
  assert.equal(await shown(".answers .explanation.right"), await shown(".quiz"));
  assert.equal(await shown(".predict code"), await shown(".predict"));
  assert.equal(await shown('.eyebrow:not([style*="break-before"] + *)'), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  assert.deepEqual(await overflowing(page, "main, pre, pre > code, .table-wrapper"), []);
  assert.deepEqual(faults, []);
});

test("the contents follow the title, and lead to each page of the summary", async () => {
  const { page } = await wholeBook();
  const entries = await page.locator(".title-page + .contents a:visible").evaluateAll((links) =>
    links.map((link) => {
      const title = document.getElementById(link.getAttribute("href").slice(1));
      return { name: link.lastChild.textContent, title: [...document.querySelectorAll("main h1")].indexOf(title) };
    }),
  );
  // The first two titles are those of the book and of the contents.
  assert.deepEqual(entries, summary.map(({ name }, i) => ({ name, title: i + 2 })));
  assert.equal(await page.locator("main h1").count(), summary.length + 2);

  const foot = await page.locator("h1#whose-slot-runs").evaluate((title) => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    return rules.find((rule) => rule.selectorText === title.style.page).cssText;
  });
  assert.match(foot, /"3\.1 Whose slot runs"/);
});

test("one page prints an edited example as it was, with its folded output", async () => {
  const { page } = await open("property/index.html");
  const puzzle = page.locator("figure.python").first();
  await puzzle.getByRole("button", { name: "Edit" }).click();
  await puzzle.locator("textarea").fill("print(1)");
  await page.emulateMedia({ media: "print" });
  assert.match(await puzzle.innerText(), /class Person[^]*\nCPython 3\.14 prints[^]*has no setter/);
});
