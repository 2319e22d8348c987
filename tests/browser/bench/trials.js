// What the two benchmarks share: a host for both sides, and trials that take turns.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { host } from "../hosting.js";
import { root } from "../repository.js";

export const PYODIDE_PAGE = "tests/browser/bench/pyodide.html";

/**
 * Serves the checkout, which has the built site and Pyodide in it.
 * @returns {ReturnType<typeof host>}
 */
export function hostBothSides() {
  assert.ok(existsSync(`${root}book/vendor/lab.wasm`), "run `cargo xtask build`, with Rust's wasm32 target");
  assert.ok(existsSync(`${root}tests/browser/bench/node_modules/pyodide`), "run `npm ci` here");
  return host(root, { types: { ".wasm": "application/wasm" } });
}

/**
 * Tries each side so many times. Which goes first changes from round to round.
 * @template Side
 * @param {number} rounds
 * @param {Side[]} sides
 * @param {(side: Side) => Promise<number>} trial
 * @returns {Promise<{median: number, least: number, most: number}[]>}
 */
export async function inTurn(rounds, sides, trial) {
  assert.ok(Number.isInteger(rounds) && rounds > 0, "ROUNDS is a whole number above zero");
  const results = sides.map((side) => ({ side, times: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { side, times } of round % 2 ? results.toReversed() : results) times.push(await trial(side));
  }
  return results.map(({ times }) => {
    times.sort((a, b) => a - b);
    return { median: (times[(rounds - 1) >> 1] + times[rounds >> 1]) / 2, least: times[0], most: times.at(-1) };
  });
}
