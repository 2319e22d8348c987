// What must hold on every page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { seriousFaults } from "./axe.js";
import { DESK, PHONE, open, overflowing, paths, seeDiagrams } from "./book.js";

const BUDGET = 200_000;
const PAGE = "html, .content";
const BOXES = "main :is(pre > code, pre.mermaid, .table-wrapper)";

const isMermaid = (response) => response.url().includes("mermaid");

/** The gzipped size of the HTML, CSS and scripts that a page asks for by itself, but for Mermaid. */
async function weight(responses) {
  const kinds = ["document", "stylesheet", "script"];
  const own = responses.filter((one) => kinds.includes(one.request().resourceType()) && !isMermaid(one));
  const bodies = await Promise.all(own.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

/** Each word that starts on one line and ends on another. */
function brokenWords(page) {
  return page.locator("main").evaluate((main) => {
    const broken = [];
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      // A word too long for any line has to break somewhere.
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\b\w{2,32}\b/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (pieces.at(-1)?.top > pieces[0]?.top + 3) broken.push(word);
      }
    }
    return broken;
  });
}

for (const path of paths) {
  test(`${path} is light, sound and accessible, on a phone and at a desk`, async (t) => {
    const { page, faults, responses } = await open(path, { viewport: PHONE });
    await page.waitForFunction(() => !document.querySelector("[data-open-at]:not(:has(.stepper))"));
    const bytes = await weight(responses);
    t.diagnostic(`${bytes} bytes gzipped`);
    assert.ok(bytes <= BUDGET, `${bytes} bytes`);

    const tops = await page.locator("figure.diagram").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    if (tops.every((top) => top > 2 * PHONE.height)) assert.ok(!responses.some(isMermaid), "Mermaid came early");
    await seeDiagrams(page);
    assert.equal(await page.locator("pre.mermaid > svg[aria-describedby]:visible").count(), tops.length);
    assert.equal(await page.locator(".play-button").count(), 0);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /<p>(\{\{#|```)/);

    await page.evaluate(async () => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    assert.deepEqual(await overflowing(page, PAGE), []);
    assert.deepEqual(await overflowing(page, `${BOXES}:not([tabindex="0"])`), []);
    assert.deepEqual(await overflowing(page, "pre.mermaid"), []);
    assert.deepEqual(await brokenWords(page), []);
    // Contrast is slow to measure, and themes.test.js does it in every theme.
    assert.deepEqual(await seriousFaults(page, { rules: { "color-contrast": { enabled: false } } }), []);

    await page.setViewportSize(DESK);
    assert.deepEqual(await overflowing(page, `${PAGE}, figure.code > pre > code, pre.mermaid`), []);
    assert.deepEqual(faults, []);
  });
}
