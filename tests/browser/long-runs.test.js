// The step view reaches any part of a run that is too long to hold at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press } from "./book.js";
import { openProgram } from "./running.js";
import { chooseLine, currentLine, saying, settled, stepInto } from "./stepping.js";

const LONG = `def total(count):
    t = 0
    for i in range(count):
        t += i
    return t
first = 1
result = total(50_000)
print(result)
`;

async function chooseTime(bench, time) {
  await bench.getByRole("spinbutton").fill(`${time}`);
  await bench.getByRole("spinbutton").press("Enter");
  await settled(bench);
}

async function key(bench, name) {
  await bench.locator(".stepper").press(name);
  await settled(bench);
}

const timeShown = async (bench) => Number(await bench.getByRole("spinbutton").inputValue());

test("a late line, and any time that a line ran, is reached", async () => {
  const { bench, faults } = await stepInto(LONG);
  await chooseLine(bench, "print(result)");
  assert.equal(await saying(bench), "Run print(result)");
  await chooseLine(bench, "t += i");
  await chooseTime(bench, 40_001);
  assert.match(await bench.locator(".picture").textContent(), /i → 40000/);
  assert.match(await bench.locator(".times").textContent(), /of 50,000/);
  for (const [name, time] of [["The time before", 40_000], ["The time after", 40_001], ["Last time", 50_000]]) {
    await press(bench, name);
    await settled(bench);
    assert.match(await bench.locator(".picture").textContent(), new RegExp(`i → ${time - 1}`));
  }
  await chooseLine(bench, "t += i");
  assert.equal(await timeShown(bench), 1);
  assert.deepEqual(faults, []);
});

test("stepping past either end of a part goes on, with no step lost or repeated", async () => {
  const { bench } = await stepInto(LONG);
  await chooseLine(bench, "t += i");
  await chooseTime(bench, 20_000);
  const walk = async (name, count) => {
    const said = [];
    for (let i = 0; i < count; i++) said.push(await key(bench, name).then(() => saying(bench)));
    return said;
  };
  const steps = (await walk("ArrowRight", 30)).indexOf("Run t += i") + 1;
  // Two turns of the loop have the same steps but for their numbers, wherever a part ends.
  const assertRepeats = (said) => {
    const plain = said.map((text) => text.replace(/\d+/g, "N"));
    assert.deepEqual(plain.slice(steps), plain.slice(0, -steps));
  };
  assertRepeats(await walk("ArrowLeft", 30 + 2 * steps));
  assert.equal(await timeShown(bench), 19_998);

  const slider = bench.getByRole("slider");
  await slider.fill(`${Number(await slider.getAttribute("max")) - steps}`);
  const before = Number(await slider.inputValue());
  assertRepeats(await walk("ArrowRight", 3 * steps));
  assert.ok(Number(await slider.inputValue()) < before);
});

test("Over, Back over and Out cross a call of any length in one press", async () => {
  const { bench } = await stepInto(LONG);
  await chooseLine(bench, "result = total");
  await key(bench, "ArrowDown");
  assert.equal(await saying(bench), "Run print(result)");
  await key(bench, "ArrowUp");
  assert.equal(await saying(bench), "Run result = total(50_000)");
  await key(bench, "ArrowUp");
  assert.equal(await saying(bench), "Run first = 1");
  await chooseLine(bench, "t += i");
  await key(bench, "Backspace");
  assert.equal(await saying(bench), "Run return t");
  assert.equal(await bench.locator(".trail").textContent(), "Called from line 7");
});

test("an answer says so if its line outlasts a part", async () => {
  const { bench } = await stepInto(LONG);
  await chooseLine(bench, "result = total");
  assert.match(await bench.locator(".answer").textContent(), /come from its start/);
  await chooseLine(bench, "print(result)");
  assert.doesNotMatch(await bench.locator(".answer").textContent(), /come from its start/);
  assert.equal(await bench.locator(".aside").textContent(), "");
});

test("the view says so if the program goes another way when it is run again", async () => {
  const { bench } = await stepInto(`import time\nprint(time.time())\n${LONG}`);
  await chooseLine(bench, "print(result)");
  assert.match(await bench.locator(".aside").textContent(), /printed something else/);
});

test("one press goes to an error that comes late, and the view says how the program ends", async () => {
  const { bench } = await stepInto("for n in range(9000):\n    x = 1 / (8000 - n)\nprint('never')\n");
  assert.match(await bench.locator(".ending").textContent(), /^An error on line 2 ends the program/);
  await press(bench, "Go to the error");
  await settled(bench);
  assert.deepEqual([await currentLine(bench), await timeShown(bench)], ["x = 1 / (8000 - n)", 8001]);
});

test("too much output is not passed off as the program's error", async () => {
  const { bench } = await stepInto("while True:\n    print('again' * 20)\n");
  await press(bench, "Go to where it stops");
  await settled(bench);
  const said = [await saying(bench)];
  while (!/printed too much/.test(said.at(-1)) && said.length < 30) said.push(await key(bench, "ArrowRight").then(() => saying(bench)));
  assert.match(said.at(-1), /printed too much/);
  assert.doesNotMatch(said.join(), /Unsupported/);
});

test("an endless silent loop that is stopped has its first steps, and any later ones", async () => {
  const { bench, says } = await openProgram("n = 0\nwhile True:\n    n += 1\n");
  await press(bench, "Step");
  await says("press Stop");
  // A press that comes too soon after Step could be the second half of a double click.
  await bench.getByRole("button", { name: "Stop" }).press("Enter");
  await bench.locator(".ending", { hasText: "stopped before it had ended" }).waitFor();
  await chooseLine(bench, "n += 1");
  await chooseTime(bench, 100_001);
  assert.match(await bench.locator(".picture").textContent(), /n → 100000/);
});

test("a copy of the book with no runner says why it cannot go past the first part", async () => {
  const { page } = await open("number-methods/index.html");
  const bench = page.locator(".workbench").first();
  await page.evaluate(async () => {
    window.loadModule = async () => "unavailable";
    const name = document.querySelector("[data-example]").dataset.example;
    (await window.loadData(name)).report.trace.truncated = true;
  });
  await press(bench, "Step");
  const slider = bench.getByRole("slider");
  await slider.fill(await slider.getAttribute("max"));
  await key(bench, "ArrowRight");
  assert.match(await bench.locator(".aside").textContent(), /this copy of the book cannot/);
  await key(bench, "ArrowLeft");
  assert.equal(await bench.locator(".aside").textContent(), "");
});
