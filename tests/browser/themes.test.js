import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousFaults } from "./axe.js";
import { DESK, chooseTheme, open, press, seeDiagrams } from "./book.js";

const THEMES = ["light", "rust", "coal", "navy", "ayu"];

/** Pages that between them have every kind of thing, and how to bring it into view. */
const SAMPLES = {
  "introduction.html": (page) => page.locator(".stepper").waitFor(),
  "object-header/header.html": () => {},
  "property/questions.html?search=setter": async (page) => {
    await page.locator("#mdbook-searchresults li").first().waitFor();
    await page.locator(".quiz label").first().click();
    await page.locator(".quiz summary").first().click();
  },
  "lab/index.html#program=print(1)%0A1/0": async (page) => {
    await press(page, "Run");
    await page.locator(".error").waitFor();
  },
};

for (const [path, prepare] of Object.entries(SAMPLES)) {
  test(`${path} has enough contrast in every theme`, async () => {
    const { page } = await open(path, { viewport: DESK });
    await prepare(page);
    await seeDiagrams(page);
    for (const theme of THEMES) {
      // The menu's Escape would close the search too.
      await page.evaluate((name) => document.getElementById(`mdbook-theme-${name}`).click(), theme);
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      assert.deepEqual(await seriousFaults(page, { runOnly: ["color-contrast", "link-in-text-block"] }), [], theme);
    }
  });
}

test("a change of theme recolours the diagrams, and keeps an edit", async () => {
  const { page } = await open("property/index.html");
  await seeDiagrams(page);
  const bench = page.locator(".workbench").first();
  await press(bench, "Edit");
  await bench.locator("textarea").fill("print('mine')");
  await page.evaluate(() => (document.body.dataset.loaded = "once"));
  const style = (selector, name) =>
    page.locator(selector).first().evaluate((one, property) => getComputedStyle(one)[property], name);
  const fills = new Set();
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    assert.equal(await style("svg .messageText", "fill"), await style("main", "color"), theme);
    fills.add(await style("svg rect.actor", "fill"));
  }
  assert.equal(fills.size, THEMES.length);
  assert.equal(await bench.locator("textarea").inputValue(), "print('mine')");
  assert.equal(await page.locator("body").getAttribute("data-loaded"), "once");
});
