// The step view under a keyboard, a hasty mouse, a small screen and a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, overflowing, press } from "./book.js";
import { focused, isInView, openLab, visit } from "./workbench.js";

const LAPTOP = { width: 1280, height: 720 };

async function step(within) {
  await press(within, "Step");
  await within.locator(".stepper").waitFor();
}

/** Presses both arrows, and fails if either starts to load a page. */
async function assertStays(page) {
  const asked = [];
  await page.route("**/*.html", (route) => asked.push(route.request().url()) && route.abort("aborted"));
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await page.waitForTimeout(300);
  assert.deepEqual(asked, []);
  await page.unroute("**/*.html");
}

test("the arrows do not turn the page while a step view is open, wherever the focus is", async () => {
  const { page } = await open("property/index.html");
  const bench = page.locator(".workbench").first();
  await step(bench);
  await page.evaluate(() => document.activeElement.blur());
  await assertStays(page);
  assert.match(await bench.locator(".position").textContent(), /^2 of/);
  await page.locator("main a").last().focus();
  await assertStays(page);

  await press(bench, "Close");
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/setters/);
});

test("the arrows do not turn the page while a question is being answered", async () => {
  const { page } = await open("property/questions.html");
  await page.locator(".quiz label").first().click();
  await press(page.locator(".quiz").first(), "Check");
  await assertStays(page);
  await page.locator(".quiz legend").first().click();
  await assertStays(page);
});

test("the focus stays in the view when the link that had it is replaced", async () => {
  const { page } = await open("index.html");
  await page.locator(".counterpart a").press("ArrowRight");
  assert.equal(await focused(page), "Step view");
});

for (const when of ["before", "after"]) {
  test(`a double click on Step opens the view, if the second comes ${when} it is ready`, async () => {
    const { page, bench } = await openLab("for i in range(20):\n    print(i)\n", { viewport: LAPTOP });
    await bench.getByRole("button", { name: "Step" }).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      // The view scrolls the page, and so may bring any of its buttons under the pointer.
      if (when === "after" && clickCount === 1) await bench.getByRole("button", { name: "Close" }).hover();
    }
    await bench.locator(".stepper").waitFor();
    assert.match(await bench.locator(".position").textContent(), /^1 of/);
    assert.equal(await focused(page), "Step view");
    await bench.getByRole("button", { name: "Into" }).dblclick();
    assert.match(await bench.locator(".position").textContent(), /^3 of/);
  });
}

test("a line is reached with the keyboard alone, each time that it runs", async () => {
  const { page, bench } = await openLab("x = 1\n\nfor i in 'ab':\n    print(i)\ny = 2\n");
  await step(bench);
  for (let i = 0; i < 12 && (await focused(page)) !== "Python"; i++) await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await bench.locator(".program .current").textContent(), "    print(i)");
  assert.equal(await bench.locator(".printed").textContent(), "");
  await page.keyboard.press("Enter");
  assert.equal(await bench.locator(".printed").textContent(), "a\n");
});

test("the last step shows all that was printed, newline or not, and the traceback", async () => {
  const { bench } = await openLab("class A:\n    def __del__(self):\n        print('bye', end='')\na = A()\n1 / 0\n");
  await step(bench);
  const slider = bench.getByRole("slider");
  await slider.fill(await slider.getAttribute("max"));
  assert.match(await bench.locator(".printed").innerText(), /^bye\nTraceback[^]*ZeroDivisionError/);
});

test("at 1280×720 a leader sees the whole step view and the way to the notes", async () => {
  const { page } = await open("study/meeting-6.html", { viewport: LAPTOP });
  const puzzle = page.locator(".sheet-puzzle").first();
  await step(puzzle);
  for (const part of [".controls", ".said", ".program", ".answer", ".objects", ".printed", ".notes > summary"]) {
    assert.ok(await isInView(puzzle.locator(part)), part);
  }
  assert.deepEqual(await overflowing(page, "html, .content"), []);
});

test("at 1280×720 the front page's deciding line is above the fold, on a return visit too", async () => {
  const { page } = await open("index.html", { viewport: LAPTOP });
  for (const elsewhere of ["appendix/glossary.html", "number-methods/exactness.html"]) {
    await visit(page, elsewhere);
    await visit(page, "index.html");
    for (const part of [".said", ".listing .current", ".program .current"]) {
      assert.ok(await isInView(page.locator(`.stepper ${part}`)), part);
    }
  }
});

test("on a phone the controls stay in reach of the Rust, and are large enough to touch", async () => {
  const { page } = await open("index.html", { viewport: PHONE, hasTouch: true, isMobile: true });
  await page.locator(".stepper .listing .current").waitFor();
  await page.locator(".stepper .listing").evaluate((pane) => pane.scrollIntoView({ block: "center" }));
  for (const part of [".listing .current", ".said", ".moves"]) assert.ok(await isInView(page.locator(`.stepper ${part}`)), part);

  const tooSmall = () =>
    // A checkbox is touched by its label.
    page.locator(".workbench :is(button, input:not([type=checkbox]), .foot label):visible").evaluateAll((all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );
  assert.deepEqual(await tooSmall(), []);
  await press(page, "Close");
  assert.deepEqual(await tooSmall(), []);
});
