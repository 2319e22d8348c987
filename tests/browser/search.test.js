import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./book.js";
import { read } from "./repository.js";
import { search } from "./searching.js";

const START = "appendix/glossary.html";
const wrong = (anchor) => `appendix/wrong.html#${anchor}`;

/** Requires each query to have its answer, the start of an address, among the first hits. */
async function assertAnswers(answers, within = 3) {
  const { page, faults } = await open(START);
  const missed = [];
  for (const [query, answer] of answers) {
    const hits = (await search(page, query)).slice(0, within).map(({ address }) => address);
    if (!hits.some((address) => address.startsWith(answer))) missed.push(`${query}: ${hits.join(" ")}`);
  }
  assert.deepEqual([...missed, ...faults], []);
}

/** Every section that search knows. */
async function indexed(page) {
  const script = await (await page.request.get(new URL("/vendor/sections.js", page.url()).href)).text();
  return JSON.parse(script.slice(script.indexOf("(") + 1, script.lastIndexOf(")")));
}

test("an error or a symptom leads to its entry", () =>
  assertAnswers([
    ["unhashable type", wrong("unhashable")],
    ["object is not subscriptable", wrong("not-subscriptable")],
    ["__del__ not called", wrong("del-not-called")],
    ["is vs ==", wrong("is-or-equal")],
    ["maximum recursion depth exceeded", wrong("recursion")],
    ["can't set attribute", wrong("cannot-set")],
    ["can’t set attribute", wrong("no-setter")],
    ["TypeError: 'Invoice' object is not callable", wrong("not-callable")],
    ["AttributeError: 'NoneType' object has no attribute 'split'", wrong("none-attribute")],
  ]));

test("each heading of When it goes wrong is the first hit for its own words", async () => {
  const { page } = await open("appendix/wrong.html");
  const headings = await page.locator("main h3").evaluateAll((all) => all.map((one) => [one.textContent, one.id]));
  assert.ok(headings.length >= 40);
  await assertAnswers(headings.map(([text, id]) => [text, wrong(id)]), 1);
});

test("a name is found by a part of it, half typed, or mistyped", () =>
  assertAnswers([
    ["getsizeof", wrong("getsizeof")],
    ["set_name", "attributes/methods.html#telling-a-descriptor-its-name"],
    ["dictoffset", "appendix/slots.html#tp_dictoffset"],
    ["metacl", "classes/"],
    ["descripter", "attributes/"],
  ]));

test("a question is answered, in words that the book may not use", () =>
  assertAnswers([
    ["how are dicts implemented", "containers/dictionaries.html#the-table"],
    ["what happens when I call a class", "type-object/instances.html#calling"],
    ["refcounts", "object-header/counting.html"],
    ["finaliser", "cycle-collector/finalizers.html"],
    ["a += b", "number-methods/dispatch.html#changing-in-place"],
  ]));

test("the name of every slot leads first to its row", () => {
  const slots = [...read("src/appendix/slots.md").matchAll(/^(\w+) \| /gm)].map(([, name]) => name);
  assert.ok(slots.length >= 100);
  return assertAnswers(slots.map((name) => [name, `appendix/slots.html#${name}`]), 1);
});

test("a chapter links a slot to its row, and the row to the section that builds it", async () => {
  const { page } = await open("property/index.html");
  await page.getByRole("link", { name: "tp_descr_get", exact: true }).click();
  await page.waitForURL(/slots\.html#tp_descr_get/);
  await page.locator("tr:has(:target) td:last-child a").click();
  await page.waitForURL(/attributes/);
  assert.equal(await page.locator(":target").textContent(), "Letting the attribute answer");
});

test("no excerpt can come from a question's options or a meeting's sheet", async () => {
  const { page } = await open("property/questions.html");
  const squeezed = (text) => text.replace(/\s+/g, "");
  const sections = await indexed(page);
  const text = squeezed(sections.flatMap(({ prose, code }) => [...prose, ...code]).join(""));
  const explanations = await page.locator(".quiz .explanation").allTextContents();
  assert.ok(explanations.length >= 10);
  for (const explanation of explanations) assert.ok(!text.includes(squeezed(explanation)), explanation);
  const puzzle = sections.find(({ address }) => address === "property/index.html");
  assert.doesNotMatch(puzzle.code.join(), /Ada Ada/);
  await page.goto(new URL("index.html", page.url()).href);
  assert.match(await page.locator("details.predict").textContent(), /Ada Ada/);
  assert.deepEqual(sections.filter(({ address }) => address.startsWith("study/meeting")), []);
});

test("every section that search knows is on its page", async () => {
  const { page } = await open(START);
  const addresses = (await indexed(page)).map(({ address }) => address.split("#"));
  for (const path of new Set(addresses.map(([path]) => path))) {
    const html = await (await page.request.get(new URL(`/${path}`, page.url()).href)).text();
    const anchors = addresses.filter(([other, anchor]) => other === path && anchor).map(([, anchor]) => anchor);
    assert.deepEqual(anchors.filter((anchor) => !html.includes(` id="${anchor}"`)), [], path);
  }
});

test("search reads a diagram's description, and not its source", async () => {
  const sections = await indexed((await open(START)).page);
  const having = (words) => sections.filter((section) => words.test(JSON.stringify(section))).map(({ title }) => title);
  assert.deepEqual(having(/flowchart (TD|LR)|sequenceDiagram/), []);
  assert.deepEqual(having(/The chapter crates are the model/), ["How it fits together"]);
});

test("the keyboard reaches a hit, its words are marked, and Back returns to the results", async () => {
  const { page, responses } = await open(START);
  assert.ok(!responses.some((response) => response.url().includes("sections.js")));
  const hits = await search(page, "resurrection");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL((url) => url.pathname.slice(1) + url.hash === hits[1].address);
  assert.match(await page.locator("main mark").first().textContent(), /^resurrect/i);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("main mark").count(), 0);
  await page.goBack();
  await page.getByText("for 'resurrection'").waitFor();
});

test("searching from the Lab leaves its program in the address", async () => {
  const { page } = await open("lab/index.html#program=print%281%29%0A");
  const { hash } = new URL(page.url());
  await search(page, "slots");
  assert.equal(new URL(page.url()).hash, hash);
});

test("a query stays text, and one with no answer says so", async () => {
  const { page, faults } = await open(START);
  assert.ok((await search(page, '<img src=x onerror="alert(1)"> constructor __proto__ (.*')).length > 0);
  assert.equal(await page.locator("#mdbook-search-wrapper img").count(), 0);
  for (const query of ["zzyzx", "???"]) {
    assert.deepEqual(await search(page, query), []);
    await page.getByText(`No results for '${query}'`).waitFor();
  }
  assert.deepEqual(faults, []);
});

test("if the index cannot be fetched, search says so and tries again", async () => {
  const { page } = await open(START);
  await page.route("**/sections.js", (route) => route.abort());
  await page.keyboard.press("/");
  await page.keyboard.type("slot");
  await page.getByText("The index could not be fetched").waitFor();
  await page.unroute("**/sections.js");
  assert.ok((await search(page, "slots")).length > 0);
});
