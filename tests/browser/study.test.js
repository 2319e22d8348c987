import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { open } from "./book.js";
import { read, recorded, root } from "./repository.js";
import { sheetsOf, squeezed, textOf } from "./sheets.js";

const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };

async function pagesOn(page, format) {
  return (await sheetsOf(await page.pdf({ format, margin }))).length;
}

/** How many of each part of a sheet would reach the paper. */
async function onPaper(page) {
  await page.emulateMedia({ media: "print" });
  const visible = (selector) => page.locator(selector).filter({ visible: true }).count();
  const parts = {
    programs: await visible(".sheet-puzzle > figure > pre"),
    outputs: await visible(".sheet-puzzle code.output"),
    notes: await visible(".sheet-puzzle .notes > p:first-of-type"),
    solutions: await visible(".notes code.language-python"),
    buttons: await visible("main button"),
  };
  await page.emulateMedia({ media: null });
  return parts;
}

/** Presses a button, and leaves the page as it is while the print dialog is open. */
async function press(page, name) {
  await page.evaluate(() => (window.print = () => (document.body.dataset.printing = "yes")));
  await page.getByRole("button", { name }).click();
  assert.equal(await page.locator("body").getAttribute("data-printing"), "yes");
}

/** The pixels in a line of 7 mm, as on ruled paper. */
const HANDWRITING = (7 * 96) / 25.4;

const HANDOUT = { programs: 5, outputs: 0, notes: 0, solutions: 0, buttons: 0 };

/** How many of a meeting's puzzles need real CPython, and so have no buttons. */
const NEED_CPYTHON = { 10: 1, 11: 5, 12: 2 };

for (const chart of ["attributes", "operators"]) {
  test(`the chart of ${chart} is one page on A4 and on Letter`, async () => {
    const { page } = await open(`study/chart-${chart}.html`);
    assert.equal(await pagesOn(page, "A4"), 1);
    assert.equal(await pagesOn(page, "Letter"), 1);
  });
}

for (let meeting = 1; meeting <= 12; meeting++) {
  test(`meeting ${meeting} lasts 90 minutes, and prints with all its answers`, async () => {
    const { page } = await open(`study/meeting-${meeting}.html`);
    let elapsed = 0;
    for (const row of await page.locator("#agenda + * tbody tr").all()) {
      const [start, minutes] = await row.locator("td").allTextContents();
      const [hour, minute] = start.split(":").map(Number);
      assert.equal(60 * hour + minute, elapsed);
      elapsed += Number(minutes);
    }
    assert.equal(elapsed, 90);
    assert.equal(await page.locator(".sheet-puzzle .workbench").count(), 5 - (NEED_CPYTHON[meeting] ?? 0));
    assert.deepEqual(await onPaper(page), HANDOUT);
    await press(page, "Print with answers");
    assert.deepEqual(await onPaper(page), { ...HANDOUT, outputs: 5, notes: 5, solutions: 1 });
    assert.match(await page.locator(".notes code.output").innerText(), /^(.*: pass\n?)+$/);
    await page.close();
  });

  test(`meeting ${meeting}'s handout has room to write each line of each answer`, async () => {
    const { page } = await open(`study/meeting-${meeting}.html`);
    await page.emulateMedia({ media: "print" });
    const boxes = await page.locator(".sheet-puzzle .predict").evaluateAll((all) =>
      all.map((box) => ({ height: box.offsetHeight, answer: box.querySelector("code").textContent.trimEnd() })),
    );
    assert.equal(boxes.length, 5);
    for (const { height, answer } of boxes) assert.ok(height >= HANDWRITING * answer.split("\n").length, answer);
  });

  test(`meeting ${meeting}'s starter fails the same checks that its solution passes`, () => {
    const folder = `study/meeting-${meeting}`;
    const solved = readdirSync(`${root}src/${folder}`).find((file) => file.endsWith("_solved.py"));
    const name = `${folder}/${solved.replace("_solved.py", "")}`;
    const checksOf = (path) => read(path).match(/# The checks start here.*/s)[0];
    assert.equal(checksOf(`src/${name}.py`), checksOf(`src/${name}_solved.py`));
    assert.match(recorded(`outputs/${name}`), /: FAIL/);
  });
}

test("a handout leaves out an unfolded answer, which the browser's own Print keeps", async () => {
  const { page } = await open("study/meeting-6.html");
  await page.locator("details.predict > summary").first().click();
  await press(page, "Print without answers");
  assert.deepEqual(await onPaper(page), HANDOUT);
  const answer = await page.locator("details.predict code").first().textContent();
  assert.ok(!(await textOf(await page.pdf())).includes(squeezed(answer)));
  assert.deepEqual(await onPaper(page), { ...HANDOUT, outputs: 1 });
});

test("a printed answer names the build that it was recorded from", async () => {
  const { page } = await open("study/meeting-11.html");
  await press(page, "Print with answers");
  const text = await textOf(await page.pdf());
  const times = (label) => text.split(squeezed(label)).length - 1;
  assert.equal(times("CPython 3.14t prints"), 3);
});

test("the answers are folded away again after they have been printed", async () => {
  const { page } = await open("study/meeting-3.html");
  const handout = await pagesOn(page, "A4");
  await press(page, "Print with answers");
  assert.ok((await pagesOn(page, "A4")) > handout);
  assert.equal(await page.locator("details[open]").count(), 0);
});

test("a sheet in a dark theme prints in black", async () => {
  const { page } = await open("study/meeting-2.html");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  const keyword = page.locator(".sheet-puzzle .hljs-keyword").first();
  const colour = () => keyword.evaluate((word) => getComputedStyle(word).color);
  assert.notEqual(await colour(), "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "print" });
  assert.equal(await colour(), "rgb(0, 0, 0)");
});

test("a puzzle that is being edited prints as it was set", async () => {
  const { page } = await open("study/meeting-1.html");
  await page.getByRole("button", { name: "Edit" }).first().click();
  assert.deepEqual(await onPaper(page), HANDOUT);
});
