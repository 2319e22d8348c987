// What a reader does most, in the browsers that are not Chromium.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { ENGINES, start } from "./engines.js";
import { host } from "./hosting.js";
import { recorded, root } from "./repository.js";
import { textOf } from "./sheets.js";

const PATIENCE = 120_000;

// A plain host, so that nothing but the browser can be running the programs.
const site = await host(`${root}book`);
after(site.close);

/** Each goes round by another way, and so takes a different amount of stack for a turn. */
const ENDLESS = {
  "a function": "def go():\n    go()",
  "a property": "class A:\n    @property\n    def x(self):\n        return self.x\ngo = lambda: A().x",
  "a constructor": "class go:\n    def __init__(self):\n        go()",
  "a repr": "class A:\n    def __repr__(self):\n        return f'{[self]}'\ngo = lambda: repr(A())",
  "a comparison": "a, b = [], []\na.append(a)\nb.append(b)\ngo = lambda: a == b",
};

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    let driver, stop;
    before(async () => {
      ({ driver, stop } = await start(engine));
      await driver.manage().setTimeouts({ script: PATIENCE });
    });
    after(() => stop?.());

    async function open(path) {
      await driver.get("about:blank");
      await driver.get(`${site.origin}/${path}`);
    }

    const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE);
    const textAt = async (selector) => (await find(By.css(selector))).getProperty("textContent");

    async function press(label) {
      const button = await find(By.xpath(`//*[contains(@class, "workbench")]//button[. = "${label}"]`));
      await driver.executeScript((one) => one.scrollIntoView({ block: "center" }), button);
      await button.click();
    }

    async function run(expected = /ran it to the end/) {
      await press("Run");
      const ending = await driver.wait(async () => {
        const status = await textAt('.workbench [role="status"]');
        return !status.includes("Running") && status;
      }, PATIENCE);
      assert.match(ending, expected);
      return textAt(".workbench .result");
    }

    /** Presses Edit, and types over the whole program. */
    async function retype(line) {
      await press("Edit");
      await driver.wait(() => driver.executeScript(() => document.activeElement.matches(":read-write")), PATIENCE);
      await driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).sendKeys(line).perform();
    }

    test("an example runs, and can be edited, run again and stepped", async () => {
      await open("property/index.html");
      assert.equal(await run(), recorded("outputs/property/puzzle"));
      await retype("print(1 + 2.5)");
      assert.equal(await run(), "3.5\n");

      await press("Step");
      assert.match(await textAt(".stepper .program"), /1 \+ 2\.5/);
      const said = [];
      while (said.length < 40 && !(await textAt(".stepper .printed"))) {
        said.push(await textAt(".stepper .said"));
        await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
      }
      assert.match(said.join("\n"), /NotImplemented[^]*slot of float/);
      assert.equal(await textAt(".stepper .printed"), "3.5\n");
    });

    async function runInLab(program, expected) {
      await open(`lab/index.html#${new URLSearchParams({ program })}`);
      return run(expected);
    }

    test("calls go nearly a thousand deep, and come back", async () => {
      assert.equal(await runInLab("def f(n):\n    return n and 1 + f(n - 1)\nprint(f(990))\n"), "990\n");
    });

    for (const [way, definitions] of Object.entries(ENDLESS)) {
      const program = `${definitions}\ntry:\n    go()\nexcept RecursionError:\n    print("caught")\n`;
      test(`endless recursion through ${way} is a RecursionError`, async () => {
        assert.equal(await runInLab(program), "caught\n");
      });
    }

    test("a link lands on its heading, though a diagram is then drawn above it", async () => {
      await open("property/index.html");
      const id = await (await find(By.css("figure.diagram ~ h2"))).getAttribute("id");
      await open(`property/index.html#${id}`);
      const top = await driver.executeScript(async () => {
        await globalThis.drawDiagrams();
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return document.querySelector(":target").getBoundingClientRect().top;
      });
      assert.ok(top >= 0 && top < 100, `${top} pixels down`);
    });

    // WebKit's driver has no command to print.
    if (name === "Firefox") {
      test("Print draws the diagrams that were never scrolled to", async () => {
        await open("property/index.html");
        const printed = await textOf(Buffer.from(await driver.printPage(), "base64"));
        assert.match(printed, /classPerson/);
        assert.doesNotMatch(printed, /Adiagram\./);
      });
    }
  });
}
