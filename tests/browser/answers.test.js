// A line's answer in the step view, the folding of routine steps, and boxes that open.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousFaults } from "./axe.js";
import { DESK, PHONE, chooseTheme, overflowing, press } from "./book.js";
import { chooseLine, currentLine, saying, settled, stepInto } from "./stepping.js";
import { focused, isInView } from "./workbench.js";

const SHARED = `class Positive:
    def __get__(self, obj, owner):
        return self.value
    def __set__(self, obj, value):
        self.value = value
class Product:
    price = Positive()
products = [Product() for i in range(900)]
for i, product in enumerate(products):
    product.price = i
print(products[0].price)
1 / 0
`;

const WIDE = "class A: pass\nx = A()\nfor i in range(40): setattr(x, f'a{i}', i)\nprint(x.a35)\n";

test("choosing a line gives its answer, with a link to a section that exists", async () => {
  const { page, bench, faults } = await stepInto(SHARED);
  await chooseLine(bench, "print(products");
  assert.match(await bench.locator(".answer").innerText(), /899/);
  assert.ok(await bench.locator(".listing").isHidden());
  const [tab] = await Promise.all([page.context().waitForEvent("page"), bench.locator(".answer a").first().click()]);
  await tab.locator("main :target").waitFor();
  assert.deepEqual(faults, []);
});

test("an answer leads to its step and to the line that stored the value, and back, by keyboard", async () => {
  const { bench } = await stepInto(SHARED);
  await chooseLine(bench, "print(products");
  const follow = async (name) => {
    await bench.getByRole("button", { name }).first().press("Enter");
    await settled(bench);
    assert.equal(await focused(bench.page()), "Step view");
  };
  await follow("Go back to line 5, time 900");
  assert.deepEqual([await currentLine(bench), await bench.getByRole("spinbutton").inputValue()], ["self.value = value", "900"]);
  await follow("Return to line 11");
  await follow("Show the step");
  assert.ok(await bench.locator(".listing").isVisible());
  await follow("Return to line 11");
  assert.equal(await saying(bench), "Run print(products[0].price)");
});

test("routine steps are passed over until they are asked for", async () => {
  const { bench } = await stepInto("class A: pass\nA()\n");
  const stepsOfTheCall = async () => {
    await chooseLine(bench, "A()");
    const said = [];
    while (!/has ended/.test(said.at(-1))) said.push(await press(bench, "→ Into").then(() => saying(bench)));
    return said.join("\n");
  };
  assert.doesNotMatch(await stepsOfTheCall(), /Allocate/);
  await bench.getByRole("checkbox", { name: "Show routine steps" }).check();
  assert.match(await stepsOfTheCall(), /Allocate/);
});

test("a box shows the attribute that the line names, and opens to show others", async () => {
  const { page, bench } = await stepInto(WIDE);
  await chooseLine(bench, "print(x.a35)");
  const box = bench.locator(".object", { hasText: "x → A object" });
  const rows = () => box.locator(".field > :first-child").allTextContents();
  const atFirst = await rows();
  assert.ok(atFirst.includes(".a35") && !atFirst.includes(".a20"), `${atFirst}`);
  await box.getByRole("button").press("Enter");
  assert.ok((await rows()).includes(".a20"));
  assert.equal((await rows()).at(-1), "and 9 others");
  await page.keyboard.press("Enter");
  assert.deepEqual(await rows(), atFirst);
});

test("on a phone, going to the error brings its line and its answer into view", async () => {
  const { bench } = await stepInto(SHARED, { viewport: PHONE });
  await press(bench, "Go to the error");
  await settled(bench);
  for (const part of [".program .current", ".reason >> nth=0"]) assert.ok(await isInView(bench.locator(part)), part);
});

for (const [viewport, theme] of [[PHONE, "light"], [DESK, "navy"]]) {
  test(`an answer fits ${viewport.width} pixels, and axe finds no fault with it`, async () => {
    const { page, bench } = await stepInto(SHARED, { viewport });
    await chooseTheme(page, theme);
    for (const line of ["self.value = value", "print(products"]) {
      await chooseLine(bench, line);
      assert.deepEqual(await overflowing(page, "html, .content, .stepper, .pane, .answer, .objects, .foot"), []);
      assert.deepEqual(await seriousFaults(page), []);
    }
  });
}

test("a line that shows only an effect lists the unusual thing before it, and leads there", async () => {
  const program = "def save(rows):\n    yield rows.append(1)\nrows = []\nsave(rows)\nprint(rows)\n";
  const { bench } = await stepInto(program);
  await chooseLine(bench, "rows = []");
  assert.doesNotMatch(await bench.locator(".answer").innerText(), /runs none of/);
  await chooseLine(bench, "print(rows)");
  assert.match(await bench.locator(".answer").innerText(), /Unusual so far[^]*Line 4: save\(rows\) runs none of/);
  await bench.getByRole("button", { name: "Go back to line 4" }).click();
  await settled(bench);
  assert.equal(await currentLine(bench), "save(rows)");
});
