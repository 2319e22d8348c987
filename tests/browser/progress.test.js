// The reader's place and results, the file that carries them, and storage that fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seriousFaults } from "./axe.js";
import { DESK, PHONE, open, overflowing, press } from "./book.js";
import { LAB, WORK, answer, assertShows, editorOf, fillStorage, follow, isInView, listedTexts, openLab, visit } from "./workbench.js";

const QUESTIONS = "property/questions.html";

const question = (page, n) => page.locator(".quiz").nth(n);
const verdicts = (page) => page.locator(".quiz form [role=status]").allInnerTexts();
const markOf = (page, path) => page.locator(`#mdbook-sidebar a[href$="${path}"]`).getAttribute("data-mark");
const toRetry = (page) => page.locator("#your-work-again a").allTextContents();
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("python-objects"))));

async function scrollTo(locator, block) {
  await locator.evaluate(async (one, where) => {
    one.scrollIntoView({ block: where });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }, block);
}

async function exported(page, label = "Export") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

let imports = 0;

async function importText(page, text) {
  const name = `work-${++imports}.json`;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  return page.getByRole("status").filter({ hasText: name }).textContent();
}

/** A reader with one of everything, on the page of their work. */
async function busyReader(options) {
  const opened = await openLab("print('discarded')", options);
  const { page, editor } = opened;
  await press(page, "Discard My program");
  await editor.fill("if True:\n    print('kept é')\n");
  await visit(page, QUESTIONS);
  await answer(question(page, 0), false);
  await scrollTo(page.locator(".nav-wrapper"), "end");
  await visit(page, WORK);
  return opened;
}

test("answers and verdicts are there after a reload", async () => {
  const { page, faults } = await open(QUESTIONS);
  const letters = [await answer(question(page, 0), true), await answer(question(page, 1), false), "B"];
  await question(page, 2).locator("input[value=B]").check();
  const before = await verdicts(page);
  await visit(page, LAB);
  await visit(page, QUESTIONS);
  await page.reload();
  assert.deepEqual(await page.locator(".quiz :checked").evaluateAll((all) => all.map(({ value }) => value)), letters);
  assert.deepEqual(await verdicts(page), before);
  assert.match(before.slice(0, 3).join("|"), /^Yes[^|]*\|[A-D] is wrong[^|]*\|$/);

  await press(question(page, 0), "Start afresh");
  await page.reload();
  assert.equal(await question(page, 0).locator(":checked, .explanation:visible").count(), 0);
  assert.deepEqual(faults, []);
});

test("a missed question is to be tried again until it is right at the first try", async () => {
  const { page } = await open(QUESTIONS);
  const title = await page.locator("main h2").nth(1).textContent();
  await answer(question(page, 0), true);
  await answer(question(page, 1), false);
  await answer(question(page, 1), true);
  await visit(page, WORK);
  assert.deepEqual(await toRetry(page), [title]);
  await follow(page, title);
  await page.waitForURL(/questions\.html#/);
  assert.deepEqual((await verdicts(page)).slice(0, 2).map(Boolean), [true, false]);
  await answer(question(page, 1), true);
  await visit(page, WORK);
  assert.deepEqual(await toRetry(page), []);
});

test("the front page continues from the section last read, and not from an appendix", async () => {
  const { page } = await open("index.html", { viewport: DESK });
  const onward = page.getByRole("link", { name: /^Continue/ });
  assert.equal(await onward.count(), 0);
  await visit(page, "property/setters.html");
  const id = await page.locator("main h2").nth(1).getAttribute("id");
  await scrollTo(page.locator(`[id="${id}"]`), "start");
  await visit(page, "appendix/glossary.html");
  await visit(page, "index.html");
  assert.match(await onward.textContent(), /Setters, deleters and copies/);
  await onward.click();
  await page.waitForURL(`**/property/setters.html#${id}`);
});

test("the contents mark pages read to the end, questions, and their chapter", async () => {
  const { page } = await open("property/setters.html", { viewport: DESK });
  assert.equal(await page.locator("[data-mark]").count(), 0);
  await scrollTo(page.locator(".nav-wrapper"), "end");
  await visit(page, QUESTIONS);
  const count = await page.locator(".quiz").count();
  await answer(question(page, 0), true);
  assert.equal(await markOf(page, "property/setters.html"), "✓");
  assert.equal(await markOf(page, QUESTIONS), `1/${count}`);
  assert.match(await markOf(page, "property/index.html"), /^1\/\d$/);
  for (let n = 1; n < count; n++) await answer(question(page, n), true);
  assert.equal(await markOf(page, QUESTIONS), "✓");
  assert.match(await markOf(page, "property/index.html"), /^2\/\d$/);
});

test("one file carries everything to another browser, and a second import adds nothing", async () => {
  const from = (await busyReader()).page;
  const file = await exported(from);
  assert.deepEqual(Object.values(JSON.parse(file).records).map((table) => Object.keys(table).length), [1, 1, 1, 1, 1]);
  const { page, faults } = await open(WORK);
  for (let i = 0; i < 2; i++) {
    assert.match(await importText(page, file), /has been added/);
    assert.deepEqual(await stored(page), await stored(from));
  }
  assert.equal((await toRetry(page)).length, 1);
  assert.deepEqual(faults, []);
});

test("a file with CRLF, a byte order mark and tabs imports as the clean one does", async () => {
  const from = (await busyReader()).page;
  const file = (await exported(from)).replace("\\n    print", "\\r\\n\\tprint").replace('"if True', '"\\uFEFFif True');
  const { page } = await open(WORK);
  await importText(page, `\uFEFF${file.replaceAll("\n  ", "\r\n\t")}`);
  assert.deepEqual(await stored(page), await stored(from));
});

test("an import replaces neither a program nor a later answer", async () => {
  const { page } = await busyReader();
  const file = await exported(page);
  await visit(page, LAB);
  await editorOf(page).fill("print('newer')");
  await visit(page, QUESTIONS);
  await answer(question(page, 0), true);
  await visit(page, WORK);
  await importText(page, file);
  assert.deepEqual(await listedTexts(page), ["if True:\n    print('kept é')\n", "print('newer')"]);
  await visit(page, QUESTIONS);
  assert.match((await verdicts(page))[0], /^Yes/);
});

test("a bad file gets a clear error, and changes nothing", async () => {
  const { page, faults } = await busyReader();
  const file = await exported(page);
  const before = await stored(page);
  const other = file.replace("kept é", "another");
  for (const [text, error] of [
    ["", /not a file that Export made/],
    ["print(1)", /not a file that Export made/],
    ["null", /not a file that Export made/],
    [other.slice(0, -30), /cut short/],
    [other.replace('"version": 2', '"version": 3'), /later edition/],
    [other.replace('"tries": 1', '"tries": "one"'), /damaged at answer “property\/questions\//],
    [other.replace('"place": {', '"places": {'), /damaged at “places”/],
  ]) {
    assert.match(await importText(page, text), error);
    assert.deepEqual(await stored(page), before);
  }
  assert.deepEqual(faults, []);
});

test("Clear asks, removes the book's records alone, and can be undone", async () => {
  const { page } = await busyReader();
  const before = await stored(page);
  await page.evaluate(() => localStorage.setItem("another site", "kept"));
  await press(page, "Clear");
  assert.deepEqual(await stored(page), before);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear");
  assert.deepEqual(await stored(page), {});
  assert.equal(await page.locator("[data-mark], .continue, #your-work-again a").count(), 0);
  assert.equal(await page.evaluate(() => localStorage.getItem("another site")), "kept");
  await press(page, "Undo");
  assert.deepEqual(await stored(page), before);
});

test("full storage is announced, the work can be exported, and it is saved once there is room", async () => {
  const { page, editor } = await openLab("print(1)");
  await fillStorage(page);
  await editor.fill("print('too long to fit')");
  const warning = page.getByRole("alert").filter({ hasText: "storage is full" });
  assert.ok(await isInView(warning));
  assert.match(await exported(page, "Export my work"), /too long to fit/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await editor.fill("print('room at last')");
  assert.equal(await warning.count(), 0);
  await page.reload();
  await assertShows(page, "print('room at last')");
});

test("blocked storage is announced once there is work to lose, and the page still works", async () => {
  const { page, faults } = await open(QUESTIONS);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
  const warning = page.getByRole("alert").filter({ hasText: "blocks the book's storage" });
  assert.equal(await warning.count(), 0);
  await answer(question(page, 0), true);
  assert.match((await verdicts(page))[0], /^Yes/);
  assert.ok(await isInView(warning));

  await visit(page, LAB);
  await editorOf(page).fill("print('mine')");
  await follow(page, "The type of a type");
  await page.goBack();
  await assertShows(page, "print('mine')");
  assert.match(await exported(page, "Export my work"), /print\('mine'\)/);
  assert.deepEqual(faults, []);
});

test("with work in them, the lists fit a phone and are accessible", async () => {
  const { page } = await busyReader({ viewport: PHONE });
  for (const path of [WORK, LAB]) {
    await visit(page, path);
    await page.locator("main .rows li").first().waitFor();
    assert.deepEqual(await overflowing(page, "html, .content"), []);
    assert.deepEqual(await seriousFaults(page), []);
  }
});
