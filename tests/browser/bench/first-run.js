// Times the first click on Run, in the book and in a minimal Pyodide page.
// usage: npm start [ROUNDS [EXAMPLE]], once `cargo xtask build` has built the in-page runner
//
// Each trial starts a new browser, so every cache is cold. The page loads and goes quiet,
// and then its own clock runs from the click until all of CPython's output is in the page.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { host, launch } from "../hosting.js";
import { read, recorded, root } from "../repository.js";

const example = process.argv[3] ?? "property/puzzle";
const program = read(`src/${example}.py`);
const expected = recorded(`outputs/${example}`);

const rounds = Number(process.argv[2] ?? 11);
assert.ok(Number.isInteger(rounds) && rounds > 0, "ROUNDS is a whole number above zero");
assert.ok(existsSync(`${root}book/vendor/lab.wasm`), "run `cargo xtask build`, with Rust's wasm32 target");
assert.ok(existsSync(`${root}tests/browser/bench/node_modules/pyodide`), "run `npm ci` here");

const sides = [
  { name: "the book", path: "book/property/index.html", times: [] },
  { name: "Pyodide", path: "tests/browser/bench/pyodide.html", times: [] },
];
const server = await host(root, { types: { ".wasm": "application/wasm" } });

/** Runs in the page, and leaves the milliseconds in `data-took`. */
function startClock(bench, { program, expected }) {
  bench.querySelector("textarea").value = program;
  const output = bench.querySelector(".result");
  let clicked;
  bench.addEventListener("click", (event) => (clicked = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    if (output.textContent === expected) bench.dataset.took ??= performance.now() - clicked;
  }).observe(output, { childList: true, characterData: true, subtree: true });
}

/** @returns {Promise<number>} */
async function trial(path) {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${path}`);
  const bench = page.locator(".workbench").first();
  const run = bench.getByRole("button", { name: "Run", exact: true });
  await run.scrollIntoViewIfNeeded();
  await bench.evaluate(startClock, { program, expected });
  await page.waitForTimeout(1500);
  server.served.length = 0;
  await run.click();
  const took = await page.locator("[data-took]").getAttribute("data-took", { timeout: 120_000 });
  assert.ok(server.served.some((file) => file.endsWith(".wasm")), `${path} fetched no module on the click`);
  await browser.close();
  return Number(took);
}

for (let round = 0; round < rounds; round++) {
  for (const side of round % 2 ? sides.toReversed() : sides) side.times.push(await trial(side.path));
}
server.close();

const [ours, theirs] = sides.map(({ name, times }) => {
  times.sort((a, b) => a - b);
  const median = (times[(rounds - 1) >> 1] + times[rounds >> 1]) / 2;
  const range = `${times[0].toFixed(0)} to ${times.at(-1).toFixed(0)}`;
  console.log(`${name.padEnd(9)} ${median.toFixed(0).padStart(6)} ms  (median of ${rounds}, ${range})`);
  return median;
});
console.log(`Pyodide takes ${(theirs / ours).toFixed(1)} times as long.`);
