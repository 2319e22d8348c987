import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, address, open, paths } from "./book.js";
import { recorded } from "./repository.js";

const chapters = paths.filter((path) => path.endsWith("/questions.html"));
const PAGE = "property/questions.html";

const check = (quiz) => quiz.getByRole("button", { name: "Check" }).click();
const verdict = (quiz) => quiz.locator("form").getByRole("status").innerText();
const shown = (quiz) => quiz.locator(".explanation:visible");

/** The options' outputs, and which of them is the recording in the repository. */
async function optionsOf(quiz) {
  const example = await quiz.locator("fieldset input").first().getAttribute("name");
  const outputs = await quiz.locator("samp").allTextContents();
  return { outputs, right: outputs.indexOf(recorded(`outputs/${example}`).trimEnd()) };
}

test("every question accepts CPython's output and no other, and fits a phone", async () => {
  assert.ok(chapters.length >= 10);
  const places = [];
  for (const chapter of chapters) {
    const { page, faults } = await open(chapter, { viewport: PHONE });
    for (const quiz of await page.locator(".quiz").all()) {
      const { outputs, right } = await optionsOf(quiz);
      const verdicts = await quiz.locator("form").evaluate((form) =>
        [...form.querySelectorAll("input")].map((input) => {
          input.click();
          form.requestSubmit();
          return form.querySelector("[role=status]").textContent.trim().startsWith("Yes");
        }),
      );
      assert.deepEqual(verdicts, outputs.map((_, i) => i === right), `${chapter}: ${outputs}`);
      assert.ok(await quiz.evaluate((box) => box.scrollWidth <= box.clientWidth), chapter);
      places.push({ right, options: outputs.length });
    }
    assert.deepEqual(faults, []);
    await page.close();
  }
  assert.ok(places.length >= 40);
  // Always choosing one letter does little better or worse than guessing.
  for (const letter of [0, 1, 2, 3]) {
    const offered = places.filter(({ options }) => letter < options);
    const byChance = offered.reduce((sum, { options }) => sum + 1 / options, 0);
    const wins = offered.filter(({ right }) => right === letter).length;
    assert.ok(Math.abs(wins - byChance) <= 4, `${"ABCD"[letter]}: ${wins}, not ${byChance}`);
  }
});

test("a wrong answer is explained alone, and the right one opens every explanation", async () => {
  const { page } = await open(PAGE);
  const quiz = page.locator(".quiz").first();
  const { outputs, right } = await optionsOf(quiz);
  const radios = quiz.getByRole("group", { name: "What does it print?" }).getByRole("radio");
  assert.equal(await page.locator(".explanation:visible, .output").count(), 0);
  await check(quiz);
  assert.equal(await verdict(quiz), "Choose an option first.");

  await quiz.locator("label", { hasText: "False False" }).click();
  await check(quiz);
  assert.match(await verdict(quiz), /^[A-D] is wrong\. .*remove the property[^]*Try again/);
  assert.equal(await shown(quiz).count(), 1);

  await radios.nth(right).check();
  assert.equal(await verdict(quiz), "");
  await check(quiz);
  assert.match(await verdict(quiz), new RegExp(`^Yes, CPython prints ${"ABCD"[right]}`));
  assert.equal(await shown(quiz).count(), outputs.length);
  assert.equal(await shown(page).count(), outputs.length);
});

test("the keyboard answers a question without turning the page", async () => {
  const { page } = await open(PAGE);
  const quiz = page.locator(".quiz").first();
  await quiz.getByRole("button", { name: "Edit" }).focus();
  for (const key of ["Tab", "Space", "Enter"]) await page.keyboard.press(key);
  assert.match(await verdict(quiz), /^A is wrong|prints A/);
  for (const key of ["ArrowRight", "Tab", "Space"]) await page.keyboard.press(key);
  assert.match(await verdict(quiz), /^B is wrong|prints B/);
  assert.equal(page.url(), new URL(PAGE, address).href);
});

test("a question's program can be stepped through, and says when it has been edited", async () => {
  const { page, faults } = await open(PAGE);
  const quiz = page.locator(".quiz").first();
  await quiz.getByRole("button", { name: "Step", exact: true }).click();
  assert.match(await quiz.locator(".stepper .program").innerText(), /del lamp\.state/);
  assert.deepEqual(faults, []);

  const note = quiz.getByText("The options are for the program as it was");
  assert.equal(await note.isVisible(), false);
  await quiz.getByRole("button", { name: "Edit" }).click();
  await quiz.locator("textarea").fill("print(1)");
  assert.equal(await note.isVisible(), true);
});

test("in print and without JavaScript, a question has its answers in a fold", async () => {
  const printed = (await open(PAGE)).page;
  await printed.emulateMedia({ media: "print" });
  const plain = await printed.context().browser().newPage({ javaScriptEnabled: false });
  await plain.goto(printed.url());
  for (const page of [printed, plain]) {
    const quiz = page.locator(".quiz").first();
    assert.match(await quiz.innerText(), /class Lamp[^]*What does it print\?[^]*False False/);
    assert.equal(await quiz.getByRole("button", { name: "Check" }).count(), 0);
    assert.equal(await shown(quiz).count(), 0);
    await quiz.locator("summary").press("Enter");
    assert.match(await shown(quiz).first().innerText(), /^[A-D] is right\./);
  }
});
