import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root, summary } from "./repository.js";
import { sheetsOf, squeezed } from "./sheets.js";

test("the PDF's contents give the sheet on which each page begins", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "book-pdf-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const output = join(folder, "book.pdf");
  execFileSync(process.execPath, [`${root}tests/browser/pdf.js`, "--output", output]);
  const pdf = readFileSync(output);
  const sheets = await sheetsOf(pdf);

  let contents = sheets[1].text + sheets[2].text;
  let sheet = 2;
  for (const name of summary.map(({ name }) => squeezed(name))) {
    // A sheet's foot has the name of its page, and then its own number.
    sheet = 1 + sheets.findIndex(({ foot }, i) => i >= sheet && foot.endsWith(name + (i + 1)));
    assert.ok(sheet > 0 && contents.includes(name + sheet), `${name} begins on sheet ${sheet}`);
    contents = contents.slice(contents.indexOf(name + sheet) + name.length);
  }
  assert.ok(!sheets.some(({ text }) => text.includes("Adiagram.")), "a diagram was not drawn");
  assert.ok(!pdf.includes("/URI (file:"), "a link leads to a file on this machine");
});
