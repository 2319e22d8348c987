// Makes the page that holds the whole book ready for paper.
/* global drawDiagrams, element */

/**
 * @typedef {{number: string, name: string, nested: boolean, blocks: HTMLElement[]}} Part
 *   One page of the book: its entry in the summary, and what it became here.
 */

/**
 * mdBook writes both the sidebar and this page from the summary, and in the same order.
 * @param {HTMLElement} main
 * @returns {Part[]}
 */
function partsOf(main) {
  /** @type {HTMLElement[][]} */
  const pages = [[]];
  for (const block of /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(":scope > *"))) {
    // It puts a page break between one page and the next.
    if (block.style.breakBefore === "page") pages.push([]);
    pages.at(-1)?.push(block);
  }
  return [...document.querySelectorAll(".chapter-item > * > a[href]")].map((link, i) => ({
    number: link.querySelector("strong")?.textContent?.replace(/\.$/, "") ?? "",
    name: link.lastChild?.textContent?.trim() ?? "",
    nested: link.closest(".section") !== null,
    blocks: pages[i],
  }));
}

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
function contentsEntry({ number, name, nested, blocks }) {
  const [title] = blocks.flatMap((block) => (block.matches("h1") ? block : [...block.querySelectorAll("h1")]));
  const link = element("a", { href: `#${title.id}` }, element("span", {}, number), name);
  return element("li", nested ? { class: "nested" } : {}, link);
}

/**
 * Gives the book's title a page to itself, and follows it with the contents.
 * @param {HTMLElement} main
 * @param {Part[]} parts
 * @returns {void}
 */
function addFrontMatter(main, parts) {
  const [title, subtitle] = main.querySelectorAll(".front > h1, .front > h1 + p");
  title.replaceWith(element("h1", { id: "first-part" }, parts[0].name));
  const entries = element("ol", {}, ...parts.map(contentsEntry));
  main.prepend(
    element("div", { class: "front title-page" }, title, subtitle),
    element("nav", { class: "contents", "aria-label": "Contents" }, element("h1", {}, "Contents"), entries),
  );
}

/**
 * Names each part at the foot of its sheets. A browser cannot put page numbers in the
 * contents, so on paper this is how a reader finds the place.
 * @param {Part[]} parts
 * @returns {void}
 */
function addRunningFeet(parts) {
  const rules = parts.map(({ number, name, blocks }, i) => {
    for (const block of blocks) block.style.page = `part-${i}`;
    return `@page part-${i} { @bottom-left { content: ${JSON.stringify(`${number} ${name}`.trim())}; } }`;
  });
  document.head.append(element("style", {}, rules.join("\n")));
}

/**
 * Moves the answers of a part's questions to its end, where they are not seen by accident.
 * @param {Part} part
 * @returns {void}
 */
function moveAnswers({ blocks }) {
  const answers = [];
  let heading = "";
  for (const block of blocks) {
    if (block.matches("h2")) heading = block.textContent ?? "";
    const answer = block.querySelector(".quiz > details");
    answer?.querySelector("summary")?.replaceChildren(heading);
    if (answer) answers.push(answer);
  }
  if (!answers.length) return;
  const section = element("section", { class: "answers" }, element("h2", {}, "Answers"), ...answers);
  blocks.at(-1)?.after(section);
  blocks.push(section);
}

if (/\/print(\.html)?$/.test(location.pathname)) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const parts = partsOf(main);
  parts.forEach(moveAnswers);
  addFrontMatter(main, parts);
  addRunningFeet(parts);
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  // mdBook prints as soon as the page has loaded, which is before the diagrams are there.
  const drawn = drawDiagrams();
  const printNow = window.print.bind(window);
  window.print = () => void drawn.finally(printNow);
}
