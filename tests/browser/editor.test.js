// The editor, and the output under it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press } from "./book.js";
import { editorOf, focused, isInView, openLab, runToEnd } from "./workbench.js";

const LAPTOP = { width: 1280, height: 720 };

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

async function pasted(text, before = "") {
  const lab = await openLab(before, { permissions: ["clipboard-read", "clipboard-write"] });
  await lab.page.evaluate((given) => navigator.clipboard.writeText(given), text);
  await lab.editor.press("ControlOrMeta+v");
  return lab;
}

test("lines are numbered and coloured, as text, and follow the field as it scrolls", async () => {
  const lines = Array.from({ length: 120 }, (_, i) => `if x${i}: print("<img src=x>")`);
  const { bench, editor, faults } = await openLab(`${lines.join("\n")}  # ${"long ".repeat(60)}`);
  const rows = bench.locator(".editor [data-line]");
  assert.equal(await rows.count(), 120);
  assert.equal(await rows.nth(6).textContent(), lines[6]);
  assert.equal(await rows.nth(6).evaluate((row) => getComputedStyle(row, "::before").content), '"7"');
  assert.equal(await rows.nth(6).locator(".hljs-keyword").first().textContent(), "if");
  assert.equal(await bench.locator("img").count(), 0);

  // Scrolled to its far corner, the field's last character is where the copy's is.
  const gaps = await editor.evaluate(async (field) => {
    field.scrollTo(field.scrollWidth, field.scrollHeight);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const [box, style] = [field.getBoundingClientRect(), getComputedStyle(field)];
    const last = field.parentElement.querySelector('[data-line="120"]');
    return [
      box.top + field.clientHeight - parseFloat(style.paddingBottom) - last.getBoundingClientRect().bottom,
      box.left + field.clientWidth - parseFloat(style.paddingRight) - last.lastElementChild.getBoundingClientRect().right,
    ];
  });
  assert.ok(gaps.every((gap) => Math.abs(gap) <= 1.5), `${gaps}`);
  assert.deepEqual(faults, []);
});

test("Tab, Enter and Backspace keep the indentation, and can be undone", async () => {
  const { page, editor } = await openLab("if a:");
  await keys(page, "Enter", "b", "Enter", "Backspace", "c", "Home", "Tab");
  assert.equal(await editor.inputValue(), "if a:\n    b\n    c");
  await keys(page, "End", "Shift+Tab", "d");
  assert.equal(await editor.inputValue(), "if a:\n    b\ncd");
  await keys(page, "ControlOrMeta+a", "Tab", "Tab", "Shift+Tab");
  assert.equal(await editor.inputValue(), "    if a:\n        b\n    cd");
  await keys(page, "ControlOrMeta+z");
  await page.reload();
  assert.equal(await editor.inputValue(), "        if a:\n            b\n        cd");
});

test("Escape and then Tab leaves the editor, which says so", async () => {
  const { page, editor } = await openLab("x");
  assert.ok(await page.getByText("Esc and then Tab leaves the editor").isVisible());
  await keys(page, "Escape", "Tab");
  assert.equal(await focused(page), "Run");
  await keys(page, "Shift+Tab", "Tab");
  assert.equal(await editor.inputValue(), "x   ");
  await keys(page, "Escape", "Shift+Tab");
  assert.equal(await focused(page), "New");
});

for (const [what, program, line] of [
  ["an exception", "def f():\n    return 1 / 0\n\nf()\n", 2],
  ["a syntax error", "x = 1\ny = 2\nz = = 3\n", 3],
]) {
  test(`the line of ${what} is marked until the program changes`, async () => {
    const { page, bench, editor } = await openLab(program);
    await runToEnd(bench);
    assert.equal(await bench.locator(".failing").textContent(), program.split("\n")[line - 1]);
    await press(bench, `Go to line ${line}`);
    await keys(page, "#");
    assert.ok((await editor.inputValue()).split("\n")[line - 1].startsWith("#"));
    assert.equal(await bench.locator(".failing").count(), 0);
  });
}

test("a pasted session can lose its prompts", async () => {
  const session = ">>> class A:\r\n...     x = 1\r\n...\r\n>>> print(A.x)\r\n1\r\n";
  const { bench, editor } = await pasted(session, "# mine\n");
  assert.equal(await editor.inputValue(), `# mine\n${session.replaceAll("\r", "")}`);
  await press(bench, "Strip the prompts");
  assert.equal(await editor.inputValue(), "# mine\nclass A:\n    x = 1\n\nprint(A.x)\n# 1\n");
  assert.equal(await runToEnd(bench), "1\n");
});

test("a pasted block can lose the indent that its lines share", async () => {
  const { page, bench, editor } = await pasted("\tif True:\n\n\t\tprint(1)\n");
  await press(bench, "Strip the indent");
  await page.reload();
  assert.equal(await editor.inputValue(), "if True:\n\n    print(1)\n");
});

test("a paste loses its CRLF, byte order mark and indenting tabs, but its strings are left alone", async () => {
  const { bench, editor } = await pasted('\uFEFFdef f():\r\n\t"""a\r\n\t>>> b"""\r\n\treturn "\t" # it\'s\r\n\tpass');
  assert.equal(await editor.inputValue(), 'def f():\n    """a\n\t>>> b"""\n    return "\t" # it\'s\n    pass');
  assert.equal(await bench.getByRole("button", { name: "Strip" }).count(), 0);
});

test("a long paste is cleaned without delay, stays text, and can be undone", async () => {
  const { page, editor } = await pasted("if x:\r\n\tprint('<b>&amp;')\r\n".repeat(2000), "# mine\n");
  assert.equal(await editor.inputValue(), `# mine\n${"if x:\n    print('<b>&amp;')\n".repeat(2000)}`);
  await keys(page, "ControlOrMeta+z");
  assert.equal(await editor.inputValue(), "# mine\n");
});

test("output and steps are marked stale while the program differs from theirs", async () => {
  const { bench, editor } = await openLab("print(1)");
  const note = bench.getByText("from before your last change");
  await runToEnd(bench);
  await editor.fill("print(2)");
  assert.match(await note.innerText(), /^This output/);
  await editor.fill("print(1)");
  assert.equal(await note.count(), 0);
  await press(bench, "Step");
  await bench.locator(".stepper").waitFor();
  await editor.fill("print(3)");
  assert.match(await note.innerText(), /^These steps/);
  assert.equal(await runToEnd(bench), "3\n");
  assert.equal(await note.count(), 0);
});

test("a traceback is in view after a long output, on a line of its own", async () => {
  const { bench } = await openLab("for i in range(200):\n    print(i)\nprint('so far', end='')\n1 / 0\n", { viewport: LAPTOP });
  await runToEnd(bench);
  assert.ok(await isInView(bench.locator(".error")));
  assert.match(await bench.locator(".result").innerText(), /so far\nTraceback/);
});

test("text printed without a newline shows while the program runs", async () => {
  const { bench } = await openLab("print('working', end='')\nwhile True:\n    pass\n");
  await press(bench, "Run");
  await bench.locator(".result", { hasText: "working" }).waitFor();
  await press(bench, "Stop");
  assert.equal(await bench.locator(".result").textContent(), "working");
});

test("the focus is never dropped by Edit, Reset or Stop", async () => {
  const { page } = await open("property/index.html");
  const bench = page.locator(".workbench").first();
  const enter = (name) => bench.getByRole("button", { name, exact: true }).press("Enter");
  await enter("Edit");
  await enter("Reset");
  assert.equal(await focused(page), "Run");
  await enter("Edit");
  await editorOf(bench).fill("while True:\n    pass\n");
  await enter("Run");
  await enter("Stop");
  await bench.getByText("Stopped.").waitFor();
  assert.equal(await focused(page), "Run");
  await enter("Reset");
  assert.equal(await focused(page), "Undo reset");
  await keys(page, "Enter");
  assert.equal(await focused(page), "Python program");
});

test("an error from the engine is shown, and leaves the buttons ready", async () => {
  const { page, bench, faults } = await openLab("print(1)");
  await page.evaluate(() => {
    window.startRun = () => ({ finished: Promise.reject(new Error("The <b>download</b> stalled.")), stop: () => {} });
  });
  for (const name of ["Run", "Step"]) {
    await press(bench, name);
    await bench.getByRole("status").filter({ hasText: "The <b>download</b> stalled." }).waitFor();
    assert.equal(await bench.getByRole("button", { name: "Stop" }).count(), 0);
  }
  assert.deepEqual(faults, []);
});
