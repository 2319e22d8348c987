// What the reader is told when the in-page runner cannot do its job.
import { test } from "node:test";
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
