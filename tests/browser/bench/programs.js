// Times whole programs, in the book's runner and in Pyodide.
// usage: npm run programs [ROUNDS [TEXT]], once `cargo xtask build` has built the in-page runner
//
// It takes the programs of crates/tools/bench whose FOLDER/NAME contains TEXT, which is
// "unseen/" unless you give another. Each trial has a new browser context, so no compiled code
// is left from the last. The clock starts once the runner is fetched, or Pyodide has started.
/* global loadModule, startRun, loadPyodide */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { launch } from "../hosting.js";
import { read, root } from "../repository.js";
import { PYODIDE_PAGE, hostBothSides, inTurn } from "./trials.js";

const [rounds = 3, text = "unseen/"] = process.argv.slice(2);
const BENCH = "crates/tools/bench";
const names = ["loops", "unseen"]
  .flatMap((folder) => readdirSync(`${root}${BENCH}/${folder}`).map((file) => `${folder}/${file}`))
  .filter((name) => name.endsWith(".py") && name.includes(text))
  .sort();
assert.ok(names.length, `no program in ${BENCH} has "${text}" in its name`);

/** @typedef {(source: string) => Promise<{took: number, printed: string}>} Timer Runs in the page. */

/** @type {Timer} */
async function inTheBook(source) {
  await loadModule();
  let printed = "";
  const start = performance.now();
  const { ending, errors } = await startRun({ source, traced: false }, (more) => (printed += more)).finished;
  if (ending !== "finished") throw new Error(`${ending}: ${errors}`);
  return { took: performance.now() - start, printed };
}

/** @type {Timer} */
async function inPyodide(source) {
  let printed = "";
  const pyodide = await loadPyodide({ stdout: (line) => (printed += `${line}\n`) });
  const start = performance.now();
  try {
    pyodide.runPython(source);
  } catch (error) {
    // Pyodide can run out of the browser's stack, and then has no time to compare.
    if (error instanceof RangeError) return { took: NaN, printed };
    throw error;
  }
  return { took: performance.now() - start, printed };
}

const sides = [
  { path: "book/lab/index.html", timer: inTheBook },
  { path: PYODIDE_PAGE, timer: inPyodide },
];
const server = await hostBothSides();
const browser = await launch();

/** @type {(name: string, ...figures: string[]) => void} */
const row = (name, ...figures) => console.log(name.padEnd(30) + figures.map((figure) => figure.padStart(15)).join(""));

row("Program", "The book, ms", "Pyodide, ms", "Times as fast");
let [logarithms, count] = [0, 0];
for (const name of names) {
  let expected;
  const [ours, theirs] = await inTurn(Number(rounds), sides, async ({ path, timer }) => {
    const page = await browser.newPage();
    await page.goto(`${server.origin}/${path}`);
    const { took, printed } = await page.evaluate(timer, read(`${BENCH}/${name}`));
    await page.close();
    if (!Number.isNaN(took)) assert.equal(printed, (expected ??= printed), `the two differ on ${name}`);
    return took;
  });
  const ratio = theirs.median / ours.median;
  if (!Number.isNaN(ratio)) [logarithms, count] = [logarithms + Math.log(ratio), count + 1];
  row(name, ours.median.toFixed(0), theirs.median.toFixed(0), ratio.toFixed(2));
}
row(`Geometric mean of ${count}`, "", "", Math.exp(logarithms / count).toFixed(2));
await browser.close();
server.close();
