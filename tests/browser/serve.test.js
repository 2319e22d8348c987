// `cargo xtask serve` for a reader who has only Rust: a copy of the book with no module,
// and a compiler with no target to build one for.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { open, press } from "./book.js";
import { root } from "./repository.js";
import { GREEDY, openProgram } from "./running.js";
import { listening } from "./server.js";

const ENDLESS = 'print("started", end="")\nwhile True:\n    pass\n';

const copy = mkdtempSync(join(tmpdir(), "only rust "));
for (const name of ["book.toml", "src", "theme"]) {
  cpSync(root + name, join(copy, name), { recursive: true, filter: (path) => !path.endsWith("lab.wasm") });
}
for (const name of ["crates", "tests"]) symlinkSync(root + name, join(copy, name));
writeFileSync(join(copy, "rustc"), "#!/bin/sh\necho no-such-folder\n", { mode: 0o755 });

const server = await listening(`${root}target/debug/xtask`, ["serve", "--port", "0", "--time-limit", "8"], {
  env: { ...process.env, CARGO_MANIFEST_DIR: copy, BOOK_WASM_TOOLCHAIN: copy },
});
const { host, port } = new URL(server.address);

after(() => {
  server.stop();
  rmSync(copy, { recursive: true });
});

const children = () => spawnSync("pgrep", ["-P", `${server.pid}`], { encoding: "utf8" }).stdout.split("\n").filter(Boolean);

/** Waits for less than the time limit, which would end a program in any case. */
async function soon(isSo) {
  for (let tries = 0; tries < 40 && !isSo(); tries++) await setTimeout(50);
  assert.ok(isSo());
}

/** Posts to the server as a page would, and gives the response once it has begun. */
async function post(body, { method = "POST", headers = { Host: host, Origin: `http://${host}` } } = {}) {
  const sent = request(new URL("/.run", server.address), { method, headers, agent: false }).end(body);
  return (await once(sent, "response"))[0];
}

const asJson = (source) => JSON.stringify({ source, traced: false });

test("the Lab runs and steps through a program, and asks for no module", async () => {
  const { page, bench, run, shows, responses } = await openProgram('print("<b>é 世界</b>", 1 + 2.5)\n1 / 0\n', server.address);
  await run();
  await shows(/<b>é 世界<\/b> 3\.5\n[^]*ZeroDivisionError/);
  await press(bench, "Step");
  await page.locator(".stepper").waitFor();
  assert.deepEqual(responses.filter((response) => !response.ok() || response.url().includes("wasm")), []);
});

test("an example in a chapter can be edited", async () => {
  const { page } = await open(`${server.address}number-methods/index.html`);
  const bench = page.locator(".workbench").first();
  await press(bench, "Edit");
  await bench.getByRole("textbox").fill("print(6 * 7)");
  await press(bench, "Run");
  await bench.locator(".result", { hasText: "42" }).waitFor();
});

test("output comes as it is printed, and Stop ends the process", async () => {
  const { bench, run, says, shows } = await openProgram(ENDLESS, server.address);
  await run();
  await shows("started");
  assert.equal(children().length, 1);
  // A press that comes too soon after Run could be the second half of a double click.
  await setTimeout(600);
  await press(bench, "Stop");
  await says("Stopped");
  await soon(() => children().length === 0);
});

for (const [what, program, message] of [
  ["time", ENDLESS, "still running after 8 seconds"],
  ["memory", GREEDY, "may use up to 512 MiB"],
  ["output", 'while True:\n    print("started again")\n', "100,000 bytes"],
]) {
  test(`a program is stopped at the limit on ${what}, and the page says so`, async () => {
    const { run, says, shows } = await openProgram(program, server.address);
    await run();
    await says(message);
    await shows("started");
    await soon(() => children().length === 0);
  });
}

test("a program that is stopped at the time limit has its first steps, and goes on from them", async () => {
  const { page, bench, says } = await openProgram(ENDLESS, server.address);
  await press(bench, "Step");
  await says("stopped at a limit");
  assert.match(await bench.locator(".result").textContent(), /still running after 8 seconds/);
  await bench.locator(".program > div", { hasText: "pass" }).click();
  await bench.getByRole("spinbutton").fill("100000");
  await page.keyboard.press("Enter");
  await bench.getByText("of 100,000 or more").waitFor();
  await soon(() => children().length === 0);
});

test("only the server's own pages can run a program", async () => {
  for (const [status, options] of [
    [200, {}],
    [200, { headers: { Host: `localhost:${port}`, Origin: `http://localhost:${port}` } }],
    [403, { headers: { Host: host } }],
    [403, { headers: { Host: host, Origin: "null" } }],
    [403, { headers: { Host: host, Origin: "http://other.example" } }],
    [403, { headers: { Host: host, Origin: "http://127.0.0.1:1" } }],
    [403, { headers: { Host: `other.example:${port}`, Origin: `http://other.example:${port}` } }],
    [403, { method: "PUT" }],
  ]) {
    const response = await post(asJson("print(6 * 7)"), options);
    assert.equal(response.statusCode, status, JSON.stringify(options));
    assert.equal((await response.toArray()).join("").includes("42"), status === 200);
  }
});

test("a request that is no program is refused, and so is a fifth program at once", async () => {
  for (const body of ["print(1)", asJson("#".repeat(3_000_000))]) assert.equal((await post(body)).resume().statusCode, 400);
  const responses = [];
  for (let i = 0; i < 5; i++) responses.push(await post(asJson(ENDLESS)));
  assert.deepEqual(responses.map(({ statusCode }) => statusCode), [200, 200, 200, 200, 503]);
  for (const response of responses) response.destroy();
  await soon(() => children().length === 0);
});

test("a program does not outlive the server, and the page says that the server has gone", async () => {
  const { run, says, shows } = await openProgram(ENDLESS, server.address);
  await run();
  await shows("started");
  const [child] = children();
  server.stop();
  await says("server is not answering");
  await soon(() => !/^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", child], { encoding: "utf8" }).stdout));
});
