// Finding a place: the contents, with or without JavaScript, and links to headings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, PHONE, open, paths } from "./book.js";

const NO_SCRIPTS = { viewport: PHONE, javaScriptEnabled: false };

test("without JavaScript, no strip of the closed contents shows", async () => {
  const { page } = await open("property/index.html", NO_SCRIPTS);
  const right = await page.locator(".sidebar iframe").evaluate((frame) => frame.getBoundingClientRect().right);
  assert.ok(right <= 0, `${right} pixels show`);
});

test("without JavaScript, the contents list every page, and have no arrows that do nothing", async () => {
  const { page } = await open("property/index.html", NO_SCRIPTS);
  await page.locator("#mdbook-sidebar-toggle").click();
  const contents = page.frameLocator(".sidebar iframe");
  await contents.getByText("Whose slot runs").waitFor();
  assert.equal(await contents.locator("a:visible").count(), paths.length);
  await contents.getByText("Whose slot runs").click();
  await page.waitForURL(/dispatch/);
});

test("without JavaScript, the keyboard opens the contents and follows a link", async () => {
  const { page } = await open("property/index.html", NO_SCRIPTS);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#mdbook-sidebar-toggle").evaluate((label) => getComputedStyle(label).outlineStyle), "solid");
  await page.keyboard.press("Space");
  await page.locator(".sidebar iframe").waitFor();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(new RegExp(paths[0]));
});

test("an arrow in the contents answers to Enter and Space, and says which way it is", async () => {
  const { page } = await open("property/index.html", { viewport: DESK });
  const entry = page.locator(".chapter > li", { hasText: "Whose slot runs" });
  await entry.locator("a").first().focus();
  await page.keyboard.press("Tab");
  for (const [key, expanded] of [["Enter", true], ["Space", false]]) {
    await page.keyboard.press(key);
    assert.equal(await entry.getByText("Whose slot runs").isVisible(), expanded);
    assert.equal(await entry.getByRole("button", { name: /Number methods/, expanded }).count(), 1);
  }
});

for (const [size, viewport] of Object.entries({ phone: PHONE, desk: DESK })) {
  test(`a jump to a heading stays on it when a diagram above is drawn, at the size of a ${size}`, async () => {
    const { page } = await open("introduction.html", { viewport });
    await page.locator(".stepper").waitFor();
    // Safari does not keep the reader's place by itself, and nor does this.
    await page.addStyleTag({ content: "* { overflow-anchor: none }" });
    const heading = page.locator("figure.diagram ~ h2").first();
    const landed = await heading.evaluate((target) => {
      location.hash = target.id;
      return target.getBoundingClientRect().top;
    });
    await page.locator("pre.mermaid[data-drawn]").waitFor();
    const { y } = await heading.boundingBox();
    assert.ok(landed < 100 && Math.abs(y - landed) < 2, `from ${landed} to ${y}`);
  });
}
