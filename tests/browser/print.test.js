import assert from "node:assert/strict";
import { test } from "node:test";
import { open, overflowing, press } from "./book.js";
import { summary } from "./repository.js";
import { sheetsOf, squeezed, textOf } from "./sheets.js";

/** The width of A4 inside the margins of theme/print.css. */
const PAPER = { width: 642, height: 960 };

/** Chooses from the printer's menu, and gives the page as it is when it asks to be printed. */
async function printFrom(path, choice) {
  const { page, faults } = await open(path, { viewport: PAPER, colorScheme: "dark" });
  await page.addInitScript(() => {
    window.print = () => (window.undrawn = `${document.querySelectorAll("pre.mermaid:not([data-drawn])").length}`);
  });
  await page.reload();
  await press(page, "Print");
  await page.getByText(choice).click({ timeout: 120_000 });
  const undrawn = await page.waitForFunction(() => window.undrawn, null, { timeout: 120_000, polling: 500 });
  assert.equal(await undrawn.jsonValue(), "0");
  await page.emulateMedia({ media: "print" });
  return { page, faults };
}

const wholeBook = () => printFrom("lab/index.html", "Print the whole book");

test("the whole book prints with its diagrams and answers, and nothing cut off", async () => {
  const { page, faults } = await wholeBook();
  const shown = (selector) => page.evaluate((s) => [...document.querySelectorAll(s)].filter((one) => one.checkVisibility()).length, selector);
  assert.ok((await shown("pre.mermaid svg")) >= 25);
  assert.equal(await shown("main :is(button, textarea, .reminder)"), 0);
  assert.equal(await shown(".answers .explanation.right"), await shown(".quiz"));
  assert.equal(await shown(".predict code"), await shown(".predict"));
  assert.equal(await shown('p.eyebrow:not([style*="break-before"] + *)'), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(0, 0, 0)");
  assert.deepEqual(await overflowing(page, "main, pre, pre > code, .table-wrapper"), []);
  assert.deepEqual(faults, []);
});

test("the contents follow the title, and lead to each page of the summary", async () => {
  const { page } = await wholeBook();
  const entries = await page.locator(".title-page + .contents a:visible").evaluateAll((links) =>
    links.map((link) => {
      const title = document.getElementById(link.getAttribute("href").slice(1));
      return { name: link.querySelector(".name").textContent, title: [...document.querySelectorAll("main h1")].indexOf(title) };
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

test("a chapter prints alone, from its title to its answers", async () => {
  const { page, faults } = await printFrom("property/setters.html", "Print this chapter");
  const pages = summary.filter(({ path }) => path.startsWith("property/"));
  assert.equal(await page.locator("main h1").count(), pages.length);
  assert.ok((await page.locator("pre.mermaid svg").count()) > 0);
  const sheets = await sheetsOf(await page.pdf());
  assert.match(sheets[0].text, /^CHAPTER7property/);
  assert.ok(sheets.at(-1).foot.endsWith(`Questions${sheets.length}`));
  assert.ok(sheets.slice(-3).some(({ text }) => text.includes("Answers")));
  assert.deepEqual(faults, []);
});

test("a page outside any chapter does not offer one", async () => {
  const { page } = await open("appendix/glossary.html");
  await press(page, "Print");
  assert.deepEqual(await page.locator("#print-menu > :visible").allTextContents(), ["Print this page", "Print the whole book"]);
});

for (const [path, choice] of [
  ["property/index.html", "Print this page"],
  ["study/chart-operators.html", "Print this chart"],
  ["study/card.html", "Print this card"],
]) {
  test(`"${choice}" prints it alone, without the buttons`, async () => {
    const { page } = await printFrom(path, choice);
    assert.ok(page.url().endsWith(path));
    assert.equal(await page.locator("button:visible").count(), 0);
  });
}

test("the browser's own Print draws the diagrams that were never scrolled to", async () => {
  const { page, faults, responses } = await open("property/index.html");
  assert.ok(!responses.some((response) => response.url().includes("mermaid")));
  const printed = await textOf(await page.pdf());
  assert.doesNotMatch(printed, /Adiagram\./);
  const labels = await page.locator("pre.mermaid .messageText").allTextContents();
  assert.ok(labels.length > 0);
  for (const label of labels) assert.ok(printed.includes(squeezed(label)), label);
  assert.deepEqual(faults, []);
});

test("if Mermaid cannot be fetched, a diagram prints as its description", async () => {
  const { page } = await open("property/index.html");
  await page.route("**/mermaid.min.js", (route) => route.abort());
  assert.match(await textOf(await page.pdf()), /Adiagram\./);
});

test("one page prints an edited example as it was, with its folded output", async () => {
  const { page } = await open("property/index.html");
  const puzzle = page.locator("figure.python").first();
  await puzzle.getByRole("button", { name: "Edit" }).click();
  await puzzle.locator("textarea").fill("print(1)");
  await page.emulateMedia({ media: "print" });
  assert.match(await puzzle.innerText(), /class Person[^]*\nCPython 3\.14 prints[^]*has no setter/);
});
