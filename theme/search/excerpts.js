// Showing where a query's words are: in an excerpt, and on the page that it leads to.
/* global element, wordsOf, isFiller */
/* exported excerpt, marked, markPage, unmarkPage */

const EXCERPT_WORDS = 32;

/** @type {(word: Word, terms: Terms) => string | undefined} */
const termIn = ({ term, parts }, terms) => [term, ...parts].find((one) => terms.has(one));

/**
 * @param {string} text
 * @param {Terms} terms
 * @returns {(Node | string)[]} The text, with a mark round each word that matches.
 */
function marked(text, terms) {
  const matches = wordsOf(text).filter((word) => !isFiller(word.term) && termIn(word, terms));
  const pieces = matches.flatMap(({ start, end }, i) => [
    text.slice(matches[i - 1]?.end ?? 0, start),
    element("mark", { class: "found" }, text.slice(start, end)),
  ]);
  return [...pieces, text.slice(matches.at(-1)?.end ?? 0)];
}

/**
 * The stretch of a section that has most of the query, starting with a sentence if it can.
 * @param {Section} section
 * @param {Terms} terms
 * @returns {string}
 */
function excerpt({ title, prose, code }, terms) {
  // The title is shown already, so the words that it lacks matter more.
  const inTitle = new Set(wordsOf(title).map((word) => termIn(word, terms)));
  let best = { text: "", score: -1 };
  [...prose, ...code].forEach((text, place) => {
    const isProse = place < prose.length;
    const words = wordsOf(text);
    const found = words.map((word) => termIn(word, terms));
    words.forEach(({ start }, first) => {
      const opens = first === 0 || (isProse && /[.?] \W?$/.test(text.slice(words[first - 1].end, start)));
      if (!opens && !found[first + 4]) return;
      const seen = [...new Set(found.slice(first, first + EXCERPT_WORDS))].filter((term) => !inTitle.has(term));
      const worth = seen.reduce((sum, term) => sum + (term && !isFiller(term) ? (terms.get(term) ?? 0) : 0), 0);
      const score = worth * (isProse ? 1 : 0.4) * (opens ? 1 : 0.8);
      if (score <= best.score) return;
      const end = words[first + EXCERPT_WORDS] && words[first + EXCERPT_WORDS - 1].end;
      best = { text: `${opens ? "" : "…"}${text.slice(first && start, end)}${end ? "…" : ""}`, score };
    });
  });
  return best.text;
}

/**
 * Marks the words of a query in the page's prose, until one of the marks is clicked.
 * @param {string} query
 * @returns {void}
 */
function markPage(query) {
  const terms = new Map(wordsOf(query).map(({ term }) => [term, 1]));
  const walker = document.createTreeWalker(/** @type {Node} */ (document.querySelector("main")), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter(({ parentElement }) => !parentElement?.closest("figure, .workbench"))) {
    const pieces = marked(text.data, terms);
    if (pieces.length > 1) text.replaceWith(...pieces);
  }
  for (const mark of document.querySelectorAll("main mark.found")) mark.addEventListener("click", unmarkPage);
}

/** @returns {void} */
function unmarkPage() {
  for (const mark of document.querySelectorAll("main mark.found")) mark.replaceWith(...mark.childNodes);
}
