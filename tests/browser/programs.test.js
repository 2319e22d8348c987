// The reader's programs are never lost, and never pass for something else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, open, press } from "./book.js";
import { read } from "./repository.js";
import { LAB, addressOf, anotherTab, assertShows, editorOf, follow, linkTo, listedPrograms, listedTexts, openLab, visit } from "./workbench.js";

const SHEET = "study/meeting-1.html";
const PUZZLE = "The setter that went missing";
const EDITED = "You have edited this program";

const linked = async (page) => new URLSearchParams(new URL(await addressOf(page)).hash.slice(1)).get("program");

async function typeShareType(page) {
  await editorOf(page).fill("print('before')");
  await press(page, "Share");
  await editorOf(page).fill("print('after')");
}

test("a first visit starts from the introduction's program, and keeps nothing yet", async () => {
  const { page } = await open(LAB);
  await assertShows(page, read("src/introduction.py"));
  assert.deepEqual(await listedPrograms(page), []);
});

test("what is typed after Share is there on coming back by the sidebar", async () => {
  const { page, faults } = await open(LAB, { viewport: DESK });
  await typeShareType(page);
  await follow(page.locator("#mdbook-sidebar"), "Glossary");
  await follow(page.locator("#mdbook-sidebar"), "The Lab");
  await assertShows(page, "print('after')");
  assert.deepEqual(faults, []);
});

test("what is typed after Share is there on coming back by the sheet", async () => {
  const { page } = await open(SHEET);
  await follow(page, "Count by hand");
  await assertShows(page, read("src/study/meeting-1/counting.py"));
  await typeShareType(page);
  await visit(page, SHEET);
  await follow(page, "Count by hand");
  await assertShows(page, "print('after')");
});

test("a reload after Share is still the same program", async () => {
  const { page, editor } = await openLab("print(1)");
  await press(page, "Share");
  await page.reload();
  await editor.fill("print(2)");
  assert.deepEqual(await listedPrograms(page), [["My program", "print(2)"]]);
});

test("the editor and the link agree, whatever was shared before", async () => {
  const { page, editor } = await openLab("");
  for (const program of ["print(1)", "print(2)", "print(1)"]) {
    await editor.fill(program);
    await press(page, "Share");
    assert.deepEqual([await editor.inputValue(), await linked(page)], [program, program]);
  }
  await editor.fill("print(3)");
  assert.equal(await linked(page), null);
});

test("a link is a snapshot, and points to any edited copy", async () => {
  const { page } = await open(linkTo("print('sent')"));
  await editorOf(page).fill("print('mine')");
  const tab = await anotherTab(page, linkTo("print('sent')"));
  await assertShows(tab, "print('sent')");
  await follow(tab.locator("#lab"), "From a link");
  await assertShows(tab, "print('mine')");
});

for (const [what, leave, other] of [
  ["a puzzle", (page) => follow(page, PUZZLE), read("src/property/puzzle.py")],
  ["a link", (page) => visit(page, linkTo("print('theirs')")), "print('theirs')"],
]) {
  test(`Back from ${what} returns to the draft, and typing goes to the draft`, async () => {
    const { page, editor } = await openLab("print('draft')");
    await leave(page);
    await assertShows(page, other);
    await page.goBack();
    await assertShows(page, "print('draft')");
    await editor.fill("print('more')");
    await page.goForward();
    await assertShows(page, other);
    assert.deepEqual(await listedPrograms(page), [["My program", "print('more')"]]);
  });
}

test("a jump to a heading keeps the program, through a reload", async () => {
  const { page } = await openLab("print('draft')");
  await follow(page, PUZZLE);
  await follow(page.locator("#lab"), "Your programs");
  await page.reload();
  await assertShows(page, read("src/property/puzzle.py"));
});

test("Reset does not take Share's place, and can be undone", async () => {
  const { page } = await open(`${LAB}#example=property/puzzle`);
  const share = page.getByRole("button", { name: "Share" });
  const { x } = await share.boundingBox();
  await editorOf(page).fill("print('mine')");
  assert.equal((await share.boundingBox()).x, x);
  await page.getByRole("button", { name: "Reset" }).dblclick();
  await assertShows(page, read("src/property/puzzle.py"));
  await press(page, "Undo reset");
  await page.reload();
  await assertShows(page, "print('mine')");
  assert.equal(await page.getByText("Discarded (").isVisible(), false);
});

test("what was reset in a chapter can be restored later, beside a newer edit", async () => {
  const { page } = await open("property/index.html");
  const bench = page.locator(".workbench").first();
  await press(bench, "Edit");
  await editorOf(bench).fill("print('first')");
  await press(bench, "Reset");
  await press(bench, "Edit");
  await editorOf(bench).fill("print('second')");
  await visit(page, LAB);
  await page.getByText("Discarded (1)").click();
  await page.getByRole("button", { name: "Restore" }).click();
  await assertShows(page, "print('first')");
  assert.deepEqual(await listedTexts(page), ["print('first')", "print('second')"]);
});

for (const path of [LAB, `${LAB}#example=property/puzzle`, "property/index.html"]) {
  test(`typing in a stale second tab of ${path} keeps the work of both`, async () => {
    const { page } = await open(path);
    const type = async (tab, text) => {
      const bench = tab.locator(".workbench").first();
      if (!(await editorOf(bench).count())) await press(bench, "Edit");
      await editorOf(bench).fill(text);
    };
    await type(page, "print('shared')");
    const second = await anotherTab(page, path);
    await type(page, "print('first')");
    await second.waitForFunction(() => Object.values(localStorage).join().includes("'first'"));
    await type(second, "print('second')");
    await type(second, "print('second, again')");
    await page.reload();
    await assertShows(page, "print('first')");
    await second.getByText("Another tab has changed this program").waitFor();
    assert.deepEqual(await listedTexts(page), ["print('first')", "print('second, again')"]);
  });
}

test("a page that Back brings out of the browser's cache catches up with later edits", async () => {
  const { page, editor } = await openLab("print(1)");
  await editorOf(await anotherTab(page, LAB)).fill("print(2)");
  await page.locator("#shelf", { hasText: "print(2)" }).waitFor();
  // Playwright turns that cache off, so this is the event that it would send.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await assertShows(page, "print(2)");
  await editor.fill("print(3)");
  assert.deepEqual(await listedTexts(page), ["print(3)"]);
});

test("an edited puzzle on a sheet says so after a reload", async () => {
  const { page } = await open(SHEET);
  const puzzle = page.locator(".sheet-puzzle").first();
  await press(puzzle, "Edit");
  assert.equal(await page.getByText(EDITED).count(), 0);
  await editorOf(puzzle).fill("print('mine')");
  await page.reload();
  assert.ok(await puzzle.getByText(EDITED).isVisible());
  assert.equal(await page.getByText(EDITED).count(), 1);
});

test("an edited link says so after a reload, and Reset brings back what was sent", async () => {
  const { page } = await open(linkTo("print('sent')"));
  await editorOf(page).fill("print('mine')");
  await page.reload();
  await assertShows(page, "print('mine')");
  assert.ok(await page.getByText(EDITED).isVisible());
  await press(page, "Reset");
  await page.reload();
  await assertShows(page, "print('sent')");
  assert.equal(await page.getByText(EDITED).count(), 0);
});

test("programs are made, named, discarded and restored, and a name stays text", async () => {
  const name = "<img src=x onerror=alert(1)> 世界";
  const { page, editor, faults } = await openLab("print(1)");
  await press(page, "New");
  await assertShows(page, "");
  await editor.fill("print(2)");
  assert.deepEqual(await listedPrograms(page), [["My program", "print(1)"], ["My program 2", "print(2)"]]);
  await page.getByLabel("Name of this program").fill(name);
  await press(page, `Discard ${name}`);
  await assertShows(page, "print(1)");
  await press(page, `Restore ${name}`);
  assert.deepEqual(await listedPrograms(page), [[name, "print(2)"], ["My program", "print(1)"]]);
  assert.equal(await page.locator("main img").count(), 0);

  await press(page, "Discard My program");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete these for good");
  assert.equal(await page.getByRole("button", { name: "Restore" }).count(), 0);
  await assertShows(page, "print(2)");
  assert.deepEqual(faults, []);
});

test("the Lab lists the exercise of each meeting, and marks one that is started", async () => {
  const { page } = await open(LAB);
  assert.equal(await page.locator("main tr", { hasText: /Meeting \d/ }).locator("a[data-program]").count(), 12);
  await follow(page, "Write the dot");
  await assertShows(page, read("src/study/meeting-5/lookup.py"));
  await editorOf(page).fill("print('started')");
  assert.deepEqual(await page.locator("a.is-edited").allTextContents(), ["Write the dot"]);
  assert.deepEqual(await listedPrograms(page), [["Write the dot", "print('started')"]]);
});

test("Back to a program that has been discarded says where it is", async () => {
  const { page } = await openLab("print(1)");
  await press(page, "New");
  await press(page, "Discard My program");
  await page.goBack();
  await page.getByText("That program is among the discarded programs").waitFor();
});

test("the address of someone else's program says that it is not here", async () => {
  const sender = await openLab("print(1)");
  const { page } = await open(await addressOf(sender.page));
  assert.ok(await page.getByText("That program is not in this browser").isVisible());
});

test("a link with CRLF, a byte order mark and tabs opens as the clean one does", async () => {
  const { page } = await open(linkTo("\uFEFFif True:\r\n\tprint('a\tb')\r\n"));
  await assertShows(page, "if True:\n    print('a\tb')\n");
});
