import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open, press } from "./book.js";
import { read, recorded, root } from "./repository.js";
import { addressOf, openLab, runToEnd } from "./workbench.js";

test("the property puzzle can be mended, run, stepped to its setter, and reset", async () => {
  const { page, faults } = await open("property/index.html");
  const bench = page.locator(".workbench").first();
  const editor = bench.locator("textarea");
  await press(bench, "Edit");
  const original = await editor.inputValue();
  await editor.fill(`${original.replaceAll("set_name", "name")}print(ada.name)\n`);
  assert.equal(await runToEnd(bench), "Ada Ada\nAugusta\n");

  await press(bench, "Step");
  await bench.locator(".program > div", { hasText: 'ada.name = "Ada"' }).click();
  for (let i = 0; i < 20; i++) {
    if (/property's setter/.test(await bench.locator(".said").textContent())) break;
    await page.keyboard.press("ArrowRight");
  }
  assert.match(await bench.locator(".counterpart").textContent(), /property_descr_set/);
  assert.match(await bench.locator(".listing .current").textContent(), /trace!/);
  assert.match(await bench.locator(".picture").textContent(), /prop_setfunction Person\.name/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.match(await bench.locator(".program .current").textContent(), /self\.__name = value/);
  assert.match(page.url(), /property\/index/);

  await page.reload();
  assert.match(await editor.inputValue(), /print\(ada\.name\)\n$/);
  await press(bench, "Reset");
  assert.equal(await editor.inputValue(), original);
  assert.deepEqual(faults, []);
});

test("without the module, an example still steps and runs, and editing says it is off", async () => {
  const { page } = await open("number-methods/index.html");
  let requests = 0;
  await page.route("**/lab.wasm", (route) => route.fulfill({ status: 404 }).then(() => requests++));
  const bench = page.locator(".workbench").first();
  await press(bench, "Step");
  await bench.locator(".stepper").waitFor();
  await page.keyboard.press("ArrowDown");
  assert.equal(await bench.locator(".printed").textContent(), "3.5\n");
  await page.keyboard.press("ArrowUp");
  assert.equal(await bench.locator(".printed").textContent(), "");
  assert.equal(requests, 0);
  assert.match(await runToEnd(bench), /^3\.5\nNotImplemented/);
  await press(bench, "Edit");
  await bench.getByText("cargo xtask serve").waitFor();
});

test("with the server out of reach, Run says so", async () => {
  const { page, bench } = await openLab("print(6 * 7)");
  await page.context().route("**", (route) => route.abort());
  await runToEnd(bench);
  assert.match(await bench.getByRole("status").textContent(), /could not be fetched/);
});

test("an endless loop can be stopped, and the program can be run again", async () => {
  const program = 'print("started")\nwhile True:\n    pass\n';
  const { bench } = await openLab(program);
  await press(bench, "Run");
  await bench.locator(".result", { hasText: "started" }).waitFor();
  await press(bench, "Stop");
  await bench.getByText("Stopped.").waitFor();
  assert.equal(await bench.locator("textarea").inputValue(), program);
  await bench.locator("textarea").fill("print(6 * 7)");
  assert.equal(await runToEnd(bench), "42\n");
});

test("endless output and an endless trace are cut short, and say so", async () => {
  const { bench } = await openLab('while True:\n    print("again and again and again")\n');
  assert.equal((await runToEnd(bench)).length, 100_000);
  assert.match(await bench.getByRole("status").textContent(), /100,000 bytes/);
  await press(bench, "Step");
  await bench.getByText("stopped on line 2, because it has printed 100,000 bytes").waitFor();
});

test("endless recursion is a RecursionError", async () => {
  const { bench } = await openLab(
    "class A:\n    @property\n    def x(self):\n        return self.x\n" +
      "try:\n    A().x\nexcept RecursionError:\n    print('caught')\n",
  );
  assert.equal(await runToEnd(bench), "caught\n");
});

test("a shared link shows its program, as text, and runs only when asked", async () => {
  const markup = "<img src=x onerror=alert(1)> & 100% + é 世界";
  const program = `x = type("${markup}", (), {})()\nprint(type(x).__name__)\n`;
  const sender = await openLab(program);
  await press(sender.bench, "Share");
  const { page, faults } = await open(await addressOf(sender.page));
  const bench = page.locator(".workbench");
  assert.equal(await bench.locator("textarea").inputValue(), program);
  assert.equal(page.workers().length, 0);
  assert.equal(await bench.locator(".result").textContent(), "");
  assert.equal(await runToEnd(bench), `${markup}\n`);
  await press(bench, "Step");
  await press(bench, "↓ Over");
  assert.match(await bench.locator(".picture").textContent(), /<img src=x/);
  assert.equal(await bench.locator("img").count(), 0);
  assert.deepEqual(faults, []);
});

test("a link in the first format still opens", async () => {
  const { page } = await open("lab/index.html#program=print%281+%2B+2%29%0A");
  assert.equal(await page.locator("textarea").inputValue(), "print(1 + 2)\n");
});

/** How the programs end that go beyond a page's own limits. */
const BEYOND_A_PAGE = {
  "values/needs-64-bits.py": /^ {2}File .*\n.*\nUnsupported: a range this long/,
  "language/deep-but-finite.py": /\nRecursionError: /,
};

/** In the page: all that a program prints, and then its errors. */
async function printedBy(program) {
  const [engine, run] = [await globalThis.loadModule(), new AbortController()];
  let printed = "";
  const report = await new Promise((resolve) => {
    engine(program, ({ output, report }) => (report ? resolve(report) : (printed += output ?? "")), run.signal);
  });
  run.abort();
  return printed + report.errors;
}

for (const [how, way] of Object.entries({ run: {}, traced: { traced: true }, unspecialised: { specialised: false } })) {
  test(`every test program, ${how}, prints in the browser what CPython printed`, async () => {
    const { page } = await open("lab/index.html");
    const folder = "tests/cpython/programs/";
    const names = readdirSync(root + folder, { recursive: true }).filter((name) => name.endsWith(".py"));
    assert.ok(names.length >= 30);
    const differing = [];
    for (const name of names) {
      const printed = await page.evaluate(printedBy, { source: read(folder + name), ...way });
      const expected = recorded(`programs/${name.replace(/\.py$/, "")}`).split("\n");
      const line = printed.split("\n").find((text, i) => text !== expected[i]);
      const agrees = BEYOND_A_PAGE[name]?.test(printed) ?? printed === expected.join("\n");
      if (!agrees) differing.push(`${name}: ${line}`);
    }
    assert.deepEqual(differing, []);
  });
}

test("the module does not say where it was built", () => {
  const module = readFileSync(`${root}book/vendor/lab.wasm`);
  assert.ok(module.includes("crates/tools/machine/src/"));
  assert.ok(!module.includes(`${root}crates/`));
});

test("the module is at most a megabyte, gzipped", () => {
  const size = gzipSync(readFileSync(`${root}book/vendor/lab.wasm`)).length;
  assert.ok(size <= 1_000_000, `${size} bytes`);
});
