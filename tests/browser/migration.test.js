// `samples/drafts-v1.json` is the storage that the first release left after each kind of
// edit. Never regenerate it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./book.js";
import { read } from "./repository.js";
import { LAB, assertShows, fillStorage, follow, listedTexts, visit } from "./workbench.js";

const OLD = JSON.parse(read("tests/browser/samples/drafts-v1.json"));
const ALL = Object.values(OLD).sort();

const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":v1:")));

async function withOldDrafts(drafts = OLD) {
  const opened = await open("appendix/glossary.html");
  await opened.page.evaluate((given) => Object.assign(localStorage, given) && null, drafts);
  return opened;
}

test("every old draft is in the list, once", async () => {
  const { page, faults } = await withOldDrafts();
  await page.reload();
  assert.deepEqual(await oldKeys(page), []);
  assert.deepEqual(await listedTexts(page), ALL);
  assert.deepEqual(faults, []);
});

test("old drafts open where they were made", async () => {
  const { page } = await withOldDrafts();
  await visit(page, LAB);
  await assertShows(page, "print('in the Lab')\n");
  await visit(page, `${LAB}#example=property/puzzle`);
  await assertShows(page, "print('a puzzle in the Lab')\n");
  await visit(page, "property/index.html");
  await assertShows(page, "print('a puzzle in its chapter')\n");
  for (let meeting = 1; meeting <= 8; meeting++) {
    await visit(page, `study/meeting-${meeting}.html`);
    await page.locator('main a[href*="lab/index.html#"]').click();
    await assertShows(page, `print('exercise ${meeting}')\n`);
  }
});

test("an old link opens as it was sent, and leads to the old edit of it", async () => {
  const { page } = await withOldDrafts();
  await visit(page, `${LAB}#program=print%28%27%C3%A9+%2B+1%27%29%0D%0A`);
  await assertShows(page, "print('é + 1')\n");
  await follow(page.locator("#lab"), /^From a link/);
  await assertShows(page, "print('an edited link')\n");
});

test("an old draft of an example that has gone still opens", async () => {
  const { page } = await withOldDrafts({ "python-objects:draft:v1:gone/a": "print(1)", "python-objects:draft:v1:lab:gone/b": "print(2)" });
  assert.deepEqual(await listedTexts(page), ["print(1)", "print(2)"]);
});

test("a draft written later by a tab of the old release replaces nothing", async () => {
  const key = "python-objects:draft:v1:property/puzzle";
  const { page } = await withOldDrafts({ [key]: "print(1)" });
  await page.reload();
  await page.evaluate((name) => localStorage.setItem(name, "print(2)"), key);
  assert.deepEqual(await listedTexts(page), ["print(1)", "print(2)"]);
});

test("with no room to move them, old drafts are kept and still open", async () => {
  const { page } = await withOldDrafts();
  await fillStorage(page);
  assert.deepEqual(await listedTexts(page), ALL);
  assert.equal((await oldKeys(page)).length, ALL.length);
  await page.evaluate(() => localStorage.removeItem("filler"));
  assert.deepEqual(await listedTexts(page), ALL);
});
