import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, root } from "./book.js";

const summary = readFileSync(`${root}src/SUMMARY.md`, "utf8");
const paths = [...summary.matchAll(/\((\S+)\.md\)/g)].map(([, path]) => `${path}.html`);

for (const path of paths) {
  test(`${path} draws its diagrams, with no error and no Playground button`, async () => {
    const { page, faults } = await open(path);
    await page.waitForFunction(() => !document.querySelector("pre.mermaid:not([data-drawn])"));
    assert.equal(await page.locator(".play-button").count(), 0);
    assert.doesNotMatch(await page.locator("main").innerHTML(), /<p>\{\{#/);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

test("a change of theme redraws the diagrams without reloading the page", async () => {
  const { page } = await open("introduction.html");
  await page.locator("details.predict summary").click();
  await page.locator("#mdbook-theme-toggle").click();
  await page.locator("#mdbook-theme-navy").click();
  await page.locator('pre.mermaid[data-drawn="dark"] svg').waitFor();
  assert.equal(await page.locator("details.predict").getAttribute("open"), "");
});
