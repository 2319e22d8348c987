// Running a program of one's own in the Lab.
import { open, press } from "./book.js";

/** A program that takes memory a little at a time, until there is none. */
export const GREEDY = 'print("started")\nkept = []\nwhile True:\n    kept.append("x" * 1_000_000)\n';

/** Opens the Lab on a program. `says` waits for its status line to have some text. */
export async function openProgram(program, site = "", options = {}) {
  const opened = await open(`${site}lab/index.html#${new URLSearchParams({ program })}`, options);
  const bench = opened.page.locator(".workbench");
  return {
    ...opened,
    bench,
    run: () => press(bench, "Run"),
    says: (text) => bench.getByRole("status").filter({ hasText: text }).waitFor(),
    shows: (text) => bench.locator(".result", { hasText: text }).waitFor(),
  };
}
