import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { open } from "./book.js";
import { read, recorded, root } from "./repository.js";

const folder = mkdtempSync(`${tmpdir()}/copied-`);
after(() => rmSync(folder, { recursive: true }));

/** Presses Copy, by keyboard, on the first block that matches. */
async function copied(path, selector) {
  const { page } = await open(path, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator(`${selector} .clip-button`).first().press("Enter");
  return page.evaluate(() => navigator.clipboard.readText());
}

function rustc(args, input) {
  execFileSync("rustc", ["--edition=2024", "-Awarnings", "--out-dir", folder, "-L", folder, ...args], { input });
}

function compileAndRun(program, ...args) {
  rustc(["--crate-name=mine", ...args, "-"], program);
  return execFileSync(`${folder}/mine`, { encoding: "utf8" });
}

test("a copied Python example is its file", async () => {
  const file = read("src/property/puzzle.py");
  assert.equal((await copied("property/index.html", "figure.python")).trimEnd(), file.trimEnd());
});

test("a copied Rust example compiles, and prints what CPython printed", async () => {
  const program = await copied("object-header/counting.html", 'figure.example:has(figcaption :text("counts.py"))');
  rustc(["--crate-type=lib", "--crate-name=object_header", `${root}crates/object-header/src/lib.rs`]);
  assert.equal(compileAndRun(program, "--extern=object_header"), recorded("outputs/object-header/counts"));
});

test("a copied fragment of the primer brings its set-up with it", async () => {
  const program = await copied("appendix/rust.html", "figure:has(code.skt-account)");
  assert.match(program, /^struct Account/);
  compileAndRun(program);
});

test("a copied listing is lines of the library", async () => {
  const source = read("crates/property/src/object.rs").split("\n");
  const lines = (await copied("property/index.html", 'figure.listing:has-text("pub struct PyPropertyObject")')).split("\n");
  assert.ok(lines.length > 5);
  assert.deepEqual(lines.filter((line) => !source.includes(line)), []);
});

test("copied commands have no prompts", async () => {
  assert.match(await copied("appendix/source.html", 'pre:has-text("$ git clone")'), /^git clone .*\ncd cpython\n/);
});
