// The card, the crates' documentation behind it, and the listings' twins in plain Python.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./book.js";
import { sheetsOf, squeezed } from "./sheets.js";

/** The server answers for the documentation only once it has made it. */
const timeout = 300_000;

for (const format of ["A4", "Letter"]) {
  test(`the card is one page on ${format}, down to its last function`, async () => {
    const { page } = await open("study/card.html");
    const sheets = await sheetsOf(await page.pdf({ format }));
    assert.equal(sheets.length, 1);
    assert.ok(sheets[0].text.includes(squeezed(await page.locator(".card dd").last().textContent())));
  });
}

test("every name on the card leads to its entry in rustdoc", async () => {
  const { page } = await open("study/card.html");
  const links = await page.locator(".card dd a").evaluateAll((all) => all.map((link) => link.href));
  assert.ok(links.length >= 40);
  assert.equal(links.length, await page.locator(".card dd").count());
  for (const link of links) {
    const response = await page.request.get(link, { timeout });
    assert.equal(response.status(), 200, link);
    const id = new URL(link).hash.slice(1) || "main-content";
    assert.ok((await response.text()).includes(`id="${id}"`), link);
  }
});

test("a chapter leads to its crate's documentation, which loads whole", async () => {
  const { page, faults } = await open("property/details.html");
  await page.getByRole("link", { name: "the documentation of the property crate" }).click({ timeout });
  await page.getByRole("heading", { name: "Crate property" }).waitFor({ timeout });
  await page.waitForLoadState();
  assert.deepEqual(faults, []);
});

test("a plain version is folded, and unfolds to the function without its checks", async () => {
  const { page } = await open("type-object/instances.html");
  const code = page.locator("details.plain pre > code");
  assert.ok(!(await code.isVisible()));
  await page.getByText("The same in plain Python").click();
  assert.match(await code.innerText(), /^def type_call.*return obj\s*$/s);
});
