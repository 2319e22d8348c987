// What the checks of the meetings' Python exercises tell a learner in the Lab.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { open, press } from "./book.js";
import { read, root } from "./repository.js";

const solutions = readdirSync(`${root}src/study`, { recursive: true }).filter((path) => path.endsWith("_solved.py"));
assert.ok(solutions.length >= 12);

async function verdicts(program) {
  const { page } = await open(`lab/index.html#${new URLSearchParams({ program })}`);
  await press(page.locator(".workbench"), "Run");
  await page.getByText("The model ran it to the end.").waitFor();
  return page.locator(".result").textContent();
}

/** A solution with one piece of text replaced, and the number of the line that it was on. */
function altered(path, from, to) {
  const solution = read(`src/study/${path}`);
  const at = solution.search(from);
  assert.ok(at >= 0, `${path} has no ${from}`);
  return { program: solution.replace(from, to), line: solution.slice(0, at).split("\n").length };
}

for (const path of solutions) {
  test(`a mistake in ${path} is reported with its message and its line`, async () => {
    // The mistake goes at the top of the last function above the checks.
    const { program, line } = altered(path, /(?<=def .*\n)( +)(?=((?!def )[^])*# The checks start here)/, "$1oops\n$1");
    assert.ok((await verdicts(program)).includes(`FAIL (NameError on line ${line}: name 'oops' is not defined)`));
  });
}

test("an error inside the checks is blamed on the learner's line that led there", async () => {
  const { program, line } = altered("meeting-6/own_property_solved.py", /self if instance is None else /, "");
  assert.match(await verdicts(program), new RegExp(`gives the property: FAIL \\(AttributeError on line ${line}: 'NoneType'`));
});

for (const [path, claim, typo, named] of [
  ["meeting-5/lookup_solved.py", "a missing name", "obj.__dcit__", "raise AttributeError(name, name=name)"],
  ["meeting-6/own_property_solved.py", "read-only refuses", "self.fest", "raise AttributeError(name='x')"],
]) {
  test(`"${claim}" is passed by an AttributeError that was meant, and not by a typo`, async () => {
    const raising = /raise AttributeError.*/;
    const { program, line } = altered(path, raising, typo);
    assert.ok((await verdicts(program)).includes(`${claim}: FAIL (AttributeError on line ${line}: `));
    assert.doesNotMatch(await verdicts(altered(path, raising, named).program), /FAIL/);
  });
}

for (const [path, claim, meant] of [
  ["meeting-3/halves_solved.py", "a string is declined", /return NotImplemented/],
  ["meeting-4/merging_solved.py", "bases that disagree", /raise NoOrder\(.*/],
  ["meeting-7/plus_solved.py", "one type is asked once", /raise NoAnswer\(.*/],
  ["meeting-9/binding_solved.py", "too many is a BadCall", /raise BadCall\(.*/],
]) {
  test(`"${claim}" is not passed by a TypeError that comes of a slip`, async () => {
    const { program, line } = altered(path, meant, "None + 1");
    assert.ok((await verdicts(program)).includes(`${claim}: FAIL (TypeError on line ${line}: `));
  });
}
