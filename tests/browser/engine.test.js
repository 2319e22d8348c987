// What the reader is told when the in-page runner cannot do its job.
import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./book.js";
import { GREEDY, openProgram } from "./running.js";

for (const [what, answer, message] of [
  ["a lost connection", (route) => route.abort(), "could not be fetched"],
  ["a host's error", (route) => route.fulfill({ status: 503 }), "HTTP 503"],
  ["a damaged file", (route) => route.fulfill({ body: "\0asm", contentType: "application/wasm" }), "arrived damaged"],
]) {
  test(`${what} has its own message, and Run tries again`, async () => {
    const { page, run, says, shows } = await openProgram("print(6 * 7)");
    await page.route("**/lab.wasm", answer);
    await run();
    await says(message);
    await page.unroute("**/lab.wasm");
    await run();
    await shows("42");
  });
}

for (const file of ["lab.wasm", "worker.js"]) {
  test(`a download of ${file} that hangs is given up, and Run tries again`, async () => {
    const { page, run, says, shows } = await openProgram("print(6 * 7)");
    await page.clock.install();
    await page.route(`**/${file}`, () => {}, { times: 1 });
    await Promise.all([page.waitForRequest(`**/${file}`), run()]);
    await page.clock.fastForward(21_000);
    await says("has stalled");
    await run();
    await shows("42");
  });
}

test("running out of memory has its own message, and loses no output", async () => {
  const { run, says, shows } = await openProgram(GREEDY);
  await run();
  await says("may use up to 512 MiB");
  await shows("started");
});

test("text shows before its line is finished", async () => {
  const { run, shows } = await openProgram('print("waiting", end="")\nwhile True:\n    pass\n');
  await run();
  await shows("waiting");
});

test("the names of characters are fetched only for a program that uses one", async () => {
  const { page, bench, run, says, shows } = await openProgram("print(6 * 7)");
  await page.context().route("**/character_names.wasm", (route) => route.fulfill({ status: 503 }));
  await run();
  await shows("42");
  await bench.locator("textarea").fill(String.raw`print(ascii("\N{snowman}\N{LINE FEED}"))`);
  await run();
  await says("character_names.wasm, which could not be fetched");
  await page.context().unroute("**/character_names.wasm");
  await run();
  await shows(String.raw`'\u2603\n'`);
  await bench.locator("textarea").fill(String.raw`"\N{snowwoman}"`);
  await run();
  await shows("SyntaxError");
});

test("two spellings of a name are one name, as in CPython", async () => {
  const { run, shows } = await openProgram("ﬁｘ, größe = 6, 7\nprint(fix * gro\u0308ße, 'fix' in globals())");
  await run();
  await shows("42 True");
});

test("the library is fetched only for a program that imports from it", async () => {
  const { page, bench, run, says, shows } = await openProgram("import gc, sys\nprint(6 * 7)");
  await page.context().route("**/library.json", (route) => route.abort());
  await run();
  await shows("42");
  await bench.locator("textarea").fill("import enum\nprint(list(enum.Enum('Suit', 'CLUBS')))");
  await run();
  await says("library.json, which could not be fetched");
  await page.context().unroute("**/library.json");
  await run();
  await shows("[<Suit.CLUBS: 1>]");
});

test("a program has the browser's clocks", async () => {
  const wait = "start = time.perf_counter()\nwhile time.perf_counter() < start + 0.05: pass";
  const check = `print("on time", abs(time.time() - ${Date.now() / 1000}) < 300)`;
  const { run, shows } = await openProgram(`import time\n${wait}\n${check}`);
  await run();
  await shows("on time True");
});

test("a step view goes into the library from a line, and comes back", async () => {
  const { bench, faults } = await openProgram("import copy\ncopy.copy([1])\n");
  const steps = async () => Number(await bench.getByRole("slider").getAttribute("max"));
  await press(bench, "Step");
  await press(bench, "↓ Over");
  const whole = await steps();
  await press(bench, "Go into the library");
  await bench.getByRole("button", { name: "Leave the library" }).waitFor();
  assert.ok((await steps()) > whole);
  assert.equal(await bench.locator(".program .current").textContent(), "copy.copy([1])");
  await press(bench, "Leave the library");
  await bench.getByRole("button", { name: "Go into the library" }).waitFor();
  assert.equal(await steps(), whole);
  assert.equal(await bench.locator(".program .current").textContent(), "copy.copy([1])");
  assert.deepEqual(faults, []);
});
