// Makes print.html ready for paper: the whole book, or with `?chapter=FOLDER` one chapter.
/* global SITE, element */

/**
 * @typedef {object} Part One page of the book: its entry in the summary, and what it became here.
 * @property {string} address
 * @property {string} number
 * @property {string} name
 * @property {boolean} nested
 * @property {string} heading The title that stands above it in the summary, if one does.
 * @property {HTMLElement[]} blocks
 */

/**
 * @param {Element} link In the sidebar.
 * @returns {string}
 */
function titleAbove(link) {
  const above = link.closest("li")?.previousElementSibling;
  return above?.matches(".part-title") ? (above.textContent ?? "") : "";
}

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
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".chapter-item > * > a[href]"));
  return [...links].map((link, i) => ({
    address: link.href,
    number: link.querySelector("strong")?.textContent?.replace(/\.$/, "") ?? "",
    name: [...link.childNodes].map((node) => node.nodeValue).join("").trim(),
    nested: link.closest(".section") !== null,
    heading: titleAbove(link),
    blocks: pages[i],
  }));
}

/**
 * A browser cannot tell which sheet a title will fall on, so the place for its number is
 * left empty. The command that makes the PDF fills it in.
 * @param {Part} part
 * @returns {HTMLElement}
 */
function contentsEntry({ number, name, nested, heading, blocks }) {
  const [title] = blocks.flatMap((block) => (block.matches("h1") ? block : [...block.querySelectorAll("h1")]));
  const columns = Object.entries({ number, name, sheet: "" }).map(([kind, text]) => element("span", { class: kind }, text));
  const entry = element("li", nested ? { class: "nested" } : {}, element("a", { href: `#${title.id}` }, ...columns));
  if (heading) entry.prepend(element("div", { class: "eyebrow" }, heading));
  return entry;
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
 * Names each part at the foot of its sheets.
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

/**
 * Takes every part off the page but those of one chapter.
 * @param {HTMLElement} main
 * @param {Part[]} chapter
 * @returns {void}
 */
function keepOnly(main, chapter) {
  const [first, ...rest] = chapter.flatMap(({ blocks }) => blocks);
  // The break before the chapter would be a blank sheet.
  first.style.breakBefore = "";
  main.replaceChildren(first, ...rest);
  document.title = `${chapter[0].name} - ${document.title}`;
}

/**
 * In a PDF, a link is of use only if it leads to another sheet or to another site.
 * @param {HTMLElement} main
 * @returns {void}
 */
function dropDeadLinks(main) {
  for (const link of main.querySelectorAll("a")) {
    const href = link.getAttribute("href") ?? "";
    const dead = href.startsWith("#") ? !document.getElementById(href.slice(1)) : link.href.startsWith(SITE.href);
    if (dead) link.removeAttribute("href");
  }
}

if (/\/print(\.html)?$/.test(location.pathname)) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const parts = partsOf(main);
  const folder = `${SITE}${new URLSearchParams(location.search).get("chapter")}/`;
  const chapter = parts.filter(({ address }) => address.startsWith(folder));
  parts.forEach(moveAnswers);
  addRunningFeet(parts);
  if (chapter.length) keepOnly(main, chapter);
  else addFrontMatter(main, parts);
  dropDeadLinks(main);
  for (const fold of document.querySelectorAll("details")) fold.open = true;
}
