// The archive that `cargo xtask dist` makes: unpacked, then hosted and opened from disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { host, launch } from "./hosting.js";
import { root } from "./repository.js";

const said = execFileSync("cargo", ["xtask", "dist"], {
  cwd: root,
  encoding: "utf8",
  env: { ...process.env, BOOK_REPOSITORY: "https://ada:secret@example.org/ada/book.git" },
});
const folder = mkdtempSync(join(tmpdir(), "the book "));
mkdirSync(join(folder, "shelf"));
execFileSync("unzip", ["-q", said.match(/The archive is (.*)/)[1], "-d", join(folder, "shelf")]);
const site = join(folder, "shelf/python-objects");

const server = await host(folder, { notFound: join(site, "404.html") });
const browser = await launch();
const hosted = `${server.origin}/shelf/python-objects/`;
const onDisk = `${pathToFileURL(site)}/`;

after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

/** Opens the first page. `faults` gathers errors, and requests that leave the site. */
async function visit(base) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(base) || request.url().startsWith("blob:") || faults.push(request.url()));
  await page.goto(`${base}index.html`);
  return { page, faults };
}

async function openExample(page) {
  await page.locator('#mdbook-sidebar a[href$="number-methods/index.html"]').click();
  await page.waitForURL(/number-methods/);
  const bench = page.locator(".workbench").first();
  return { bench, press: (name) => bench.getByRole("button", { name, exact: true }).click() };
}

for (const [where, base] of [["under a sub-path", hosted], ["from disk", onDisk]]) {
  test(`${where}, the book steps through an example, draws and searches`, async () => {
    const { page, faults } = await visit(base);
    const { bench, press } = await openExample(page);
    await press("Step");
    await bench.locator(".stepper").waitFor();
    await page.keyboard.press("ArrowDown");
    assert.equal(await bench.locator(".printed").textContent(), "3.5\n");

    await page.goto(`${base}number-methods/dispatch.html`);
    await page.locator("pre.mermaid").first().evaluate((box) => box.parentElement.scrollIntoView());
    await page.locator("pre.mermaid[data-drawn] > svg").first().waitFor();

    await page.goto(`${base}index.html?search=tp_descr_get`);
    await page.locator("#mdbook-searchresults a").first().click();
    await page.locator("main mark").first().waitFor({ state: "attached" });
    assert.deepEqual(faults, []);
  });
}

test("an edited example runs, on a host that does not know WebAssembly's type", async () => {
  const { page, faults } = await visit(hosted);
  const { bench, press } = await openExample(page);
  await press("Edit");
  await bench.locator("textarea").fill("print(6 * 7)");
  await press("Run");
  await bench.getByRole("status").filter({ hasNotText: "Running" }).waitFor();
  assert.equal(await bench.locator(".result").textContent(), "42\n");
  assert.deepEqual(faults, []);
});

test("from disk, Edit says that it needs a server", async () => {
  const { bench, press } = await openExample((await visit(onDisk)).page);
  await press("Edit");
  await bench.getByText("python3 -m http.server").waitFor();
});

test("the front page says where the code is, and the archive has it", async () => {
  const { page } = await visit(hosted);
  const sentence = page.locator("p", { hasText: "To get the code" });
  assert.equal(await sentence.getByRole("link", { name: "example.org" }).getAttribute("href"), "https://example.org/ada/book");
  const [download] = await Promise.all([page.waitForEvent("download"), sentence.getByRole("link", { name: ".zip" }).click()]);
  execFileSync("unzip", ["-q", await download.path(), "-d", folder]);
  const source = join(folder, "python-objects-source");
  assert.equal(readFileSync(join(source, "book.toml"), "utf8"), readFileSync(join(root, "book.toml"), "utf8"));
  for (const built of ["target", "book", "src/vendor", ".git"]) assert.ok(!existsSync(join(source, built)), built);
  // Cargo finds every package of the workspace, and each one's first file.
  execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps", "--offline"], { cwd: source });
});

test("the page for a missing address leads back to the book, from any depth", async () => {
  for (const missing of ["gone.html", "property/gone/for/good/"]) {
    const page = await browser.newPage();
    assert.equal((await page.goto(hosted + missing)).status(), 404);
    await page.locator(`a[href="${hosted}index.html"]`).click();
    await page.locator("#mdbook-sidebar").waitFor({ state: "attached" });
  }
});

test("from disk, the card leads to rustdoc, whose fonts come with their licences", async () => {
  const { page, faults } = await visit(onDisk);
  await page.goto(`${onDisk}study/card.html`);
  await page.getByRole("link", { name: "type_of", exact: true }).click();
  await page.getByRole("heading", { name: "Function type_of" }).waitFor();
  assert.deepEqual(faults, []);
  const files = readdirSync(join(site, "api/static.files"));
  assert.ok(files.some((file) => file.startsWith("COPYRIGHT")));
  // Fira Mono has the same licence as Fira Sans.
  for (const font of files.filter((file) => file.endsWith(".woff2"))) {
    assert.ok(files.some((file) => file.includes("LICENSE") && file.startsWith(font.split("-")[0].replace("Mono", ""))), font);
  }
});

test("the notices hold the licence of each kind of thing in the archive", () => {
  const expected = {
    "LICENSE-MIT.txt": [/Permission is hereby granted/],
    "theme.txt": [/Mozilla Public License/, /CC BY 4\.0/],
    "scripts.txt": [/Ivan Sagalaev/, /Knut Sveidqvist/, /Mike Bostock/, /^katex /m],
    "module.txt": [/^num-bigint /m, /^ruff_python_parser /m, /UNICODE LICENSE/],
    "rust-standard-library.html": [/Rust Standard Library/],
  };
  for (const [file, patterns] of Object.entries(expected)) {
    const text = readFileSync(join(site, "licences", file), "utf8");
    for (const pattern of patterns) assert.ok(pattern.test(text), `${file}: ${pattern}`);
  }
});
