// Times the first click on Run, in the book and in a minimal Pyodide page.
// usage: npm start [ROUNDS [EXAMPLE]], once `cargo xtask build` has built the in-page runner
//
// Each trial starts a new browser, so every cache is cold. The page loads and goes quiet,
// and then its own clock runs from the click until all of CPython's output is in the page.
import assert from "node:assert/strict";
import { launch } from "../hosting.js";
import { read, recorded } from "../repository.js";
import { PYODIDE_PAGE, hostBothSides, inTurn } from "./trials.js";

const example = process.argv[3] ?? "property/puzzle";
const program = read(`src/${example}.py`);
const expected = recorded(`outputs/${example}`);

const rounds = Number(process.argv[2] ?? 11);

const sides = [
  { name: "the book", path: "book/property/index.html" },
  { name: "Pyodide", path: PYODIDE_PAGE },
];
const server = await hostBothSides();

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
async function trial({ path }) {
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

const results = await inTurn(rounds, sides, trial);
server.close();

for (const [i, { median, least, most }] of results.entries()) {
  const range = `${least.toFixed(0)} to ${most.toFixed(0)}`;
  console.log(`${sides[i].name.padEnd(9)} ${median.toFixed(0).padStart(6)} ms  (median of ${rounds}, ${range})`);
}
const [ours, theirs] = results;
console.log(`Pyodide takes ${(theirs.median / ours.median).toFixed(1)} times as long.`);
