import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./book.js";

/** Searches as a reader would, and gives the page and the text of each result. */
async function search(page, words) {
  await page.keyboard.press("/");
  await page.keyboard.type(words);
  await page.getByText(`for '${words}'`).waitFor();
  return page.locator("#mdbook-searchresults li").evaluateAll((items) =>
    items.map((item) => [item.querySelector("a").pathname.slice(1), item.textContent]),
  );
}

for (const [name, section] of [
  ["tp_descr_get", /^attributes\/index/],
  ["__set_name__", /^attributes\/methods/],
  ["nb_add", /^number-methods\/index/],
]) {
  test(`search finds ${name}, and loads its index only when asked`, async () => {
    const { page, responses } = await open("lab/index.html");
    assert.ok(!responses.some((response) => response.url().includes("searchindex")));
    const hits = (await search(page, name)).slice(0, 3);
    assert.equal(hits.length, 3);
    for (const [, text] of hits) assert.ok(text.includes(name), text);
    assert.ok(hits.some(([path]) => section.test(path)), hits.join("\n"));
  });
}

test("search reads a diagram's description, and not its source", async () => {
  const { page } = await open("lab/index.html");
  const hits = await search(page, "flowchart sequenceDiagram accDescr");
  assert.deepEqual(new Set(hits.map(([path]) => path)), new Set(["appendix/contributing.html"]));
  // In that section, only the diagram names pyobj.
  const described = await search((await open("lab/index.html")).page, "pyobj");
  assert.ok(described.some(([, text]) => text.includes("How it fits together")));
});
