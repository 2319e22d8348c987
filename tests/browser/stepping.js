// What a reader does in the step view.
import { press } from "./book.js";
import { openProgram } from "./running.js";

/** Opens the step view on a program in the Lab. */
export async function stepInto(program, options) {
  const opened = await openProgram(program, "", options);
  await press(opened.bench, "Step");
  await opened.bench.locator(".stepper").waitFor();
  return opened;
}

/** Waits for a move, for which the program may have to be run again. */
export const settled = (bench) => bench.locator(".stepper:not(.waiting)").waitFor();

export async function chooseLine(bench, text) {
  await bench.locator(".program > div", { hasText: text }).first().click();
  await settled(bench);
}

export const saying = (bench) => bench.locator(".said").textContent();
export const currentLine = async (bench) => (await bench.locator(".program .current").textContent()).trim();
