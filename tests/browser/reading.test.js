// The layout, the keyboard, and reading without JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, PHONE, open, overflowing, press, seeDiagrams } from "./book.js";

test("the first screen has the ways in, and a step view that the arrow keys move", async () => {
  const { page } = await open("index.html", { viewport: DESK });
  await page.getByText("It is a data descriptor, so the instance is not consulted.").first().waitFor();
  for (const part of [".ways-in", ".stepper .listing .current", ".stepper .program .current"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y > 0 && y + height < DESK.height, part);
  }
  for (let i = 0; i < 2; i++) await page.keyboard.press("ArrowRight");
  assert.match(await page.locator(".said").innerText(), /property's getter/);
  await press(page, "Close");
  assert.match(await page.locator(".front figure").innerText(), /class Tank[^]*Edit[^]*40 \{/);
});

test("a twin is beside its program where there is room, and alone where there is not", async () => {
  const { page } = await open("property/index.html", { viewport: DESK, javaScriptEnabled: false });
  assert.ok((await page.locator(".twins").count()) >= 2);
  for (const twins of await page.locator(".twins").all()) {
    const python = await twins.locator("figure.python").boundingBox();
    const rust = await twins.locator("figure.example").boundingBox();
    assert.ok(python.x + python.width < rust.x && rust.y < python.y + python.height);
  }
  await page.setViewportSize({ width: 900, height: 900 });
  assert.equal(await page.locator(".reminder:visible").count(), 0);
});

test("with the contents open too, a note is in the margin and no twin scrolls", async () => {
  const { page } = await open("attributes/methods.html", { viewport: DESK });
  const text = await page.locator("main > h1").boundingBox();
  assert.ok((await page.locator(".blockquote-tag-note").first().boundingBox()).x > text.x + text.width);
  assert.deepEqual(await overflowing(page, ".twins code"), []);
});

test("without JavaScript there are listings, outputs, memory diagrams and descriptions", async () => {
  const { page } = await open("property/index.html", { viewport: PHONE, javaScriptEnabled: false });
  await page.locator(".predict > summary").first().click();
  const text = await page.locator("main").innerText();
  assert.match(text, /pub struct PyPropertyObject/);
  assert.match(text, /object has no setter/);
  assert.match(await page.locator("table.memory").first().innerText(), /16\s+prop_get/);
  assert.match(await page.locator("figure.diagram").first().innerText(), /^The lookup finds a property/);
  assert.doesNotMatch(text, /sequenceDiagram|accDescr/);
  assert.equal(await page.locator("main button").count(), 0);
});

test("the keyboard skips to the text, opens the contents, and scrolls wide code", async () => {
  const { page } = await open("property/index.html", { viewport: PHONE });
  const address = page.url();
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator("main :focus").count(), 1);

  await page.locator('main code[tabindex="0"]').first().press("ArrowRight");
  await page.waitForFunction(() => document.activeElement.scrollLeft > 0);
  assert.equal(page.url(), address);

  await page.getByRole("button", { name: "Toggle Table of Contents" }).press("Enter");
  await page.getByRole("navigation", { name: "Table of contents" }).getByText("The Lab").press("Enter");
  await page.waitForURL(/lab/);
});

/** What a box shows of there being more to the side. */
const signsOfScrolling = (box) =>
  box.evaluate((one) => ({
    shadow: getComputedStyle(one).backgroundImage !== "none",
    words: /Scroll sideways/.test(getComputedStyle(one, "::before").content),
  }));

test("a wide diagram fits a phone, and can be enlarged until there is room for it", async () => {
  const { page } = await open("property/index.html", { viewport: PHONE });
  await seeDiagrams(page);
  const figure = page.locator("figure.diagram").first();
  const scale = () => figure.locator("svg").first().evaluate((svg) => svg.getScreenCTM().a);
  assert.deepEqual(await overflowing(page, "pre.mermaid"), []);
  await press(figure, "Enlarge the diagram");
  assert.ok((await scale()) > 0.99);
  assert.deepEqual(await signsOfScrolling(figure.locator('pre[tabindex="0"]')), { shadow: true, words: true });
  assert.deepEqual(await overflowing(page, "html, .content"), []);
  await press(figure, "Fit the diagram");
  assert.deepEqual(await overflowing(page, "pre.mermaid"), []);
  await page.setViewportSize(DESK);
  await figure.locator("button").waitFor({ state: "hidden" });
});

test("a table says that it scrolls, for as long as it does", async () => {
  const { page } = await open("appendix/slots.html", { viewport: PHONE });
  const table = page.locator(".table-wrapper:has(th:nth-child(5))").first();
  await table.and(page.locator("[tabindex]")).waitFor();
  assert.deepEqual(await signsOfScrolling(table), { shadow: true, words: true });
  await page.setViewportSize(DESK);
  await table.and(page.locator(":not([tabindex])")).waitFor();
  assert.deepEqual(await signsOfScrolling(table), { shadow: false, words: false });
});

test("a field of a memory diagram is as wide as it is large", async () => {
  const { page } = await open("object-header/header.html", { viewport: DESK });
  const cells = await page.locator("table.memory td").evaluateAll((all) => all.map((cell) => cell.offsetWidth / cell.colSpan));
  assert.ok(cells.length >= 4 && Math.max(...cells) - Math.min(...cells) < 2, `${cells}`);
});

test("the step view fits a phone", async () => {
  const { page } = await open("property/index.html", { viewport: PHONE });
  await press(page.locator(".workbench").first(), "Step");
  await page.getByRole("slider").fill("60");
  assert.ok((await page.locator(".picture .object").count()) > 0);
  assert.deepEqual(await overflowing(page, "html, .content, .stepper, .objects"), []);
});
