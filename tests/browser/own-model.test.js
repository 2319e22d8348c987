// `cargo study serve`: the book, running on a function that the learner wrote.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { press } from "./book.js";
import { root } from "./repository.js";
import { openProgram } from "./running.js";
import { listening } from "./server.js";

// It is wrong for one number, which its checks do not try, so we can tell that it ran.
const MINE = `use super::*;

pub fn float_add(a: &PyObject, b: &PyObject) -> PyResult {
    let Some((x, y)) = operand(a)?.zip(operand(b)?) else { return not_implemented() };
    Ok(float(if x == 7.25 { x - y } else { x + y }))
}
`;

const folder = mkdtempSync(join(tmpdir(), "my model "));
execFileSync("cargo", ["study", "init", folder], { cwd: root, stdio: "ignore" });
writeFileSync(join(folder, "model/3-number-methods/float_add.rs"), MINE);
execFileSync("cargo", ["study", "build", "float_add"], { cwd: folder });
const server = await listening("cargo", ["study", "serve", "--port", "0"], { cwd: folder, detached: true });

after(() => {
  process.kill(-server.pid);
  rmSync(folder, { recursive: true });
});

test("a program runs on the learner's function, and the step view shows their lines", async () => {
  const { page, bench, run, shows } = await openProgram("x = 7.25\nprint(x + 1)\n", server.address);
  await run();
  await shows(/6\.25/);
  await press(bench, "Step");
  const stepper = page.locator(".stepper");
  for (let steps = 0; !(await stepper.innerText()).includes("Run your float_add"); steps++) {
    assert.ok(steps < 30, "it never stopped in the learner's function");
    await stepper.getByRole("button", { name: "Into" }).click();
  }
  assert.match(await stepper.innerText(), /model\/3-number-methods\/float_add\.rs[^]*x == 7\.25/);
});
