// Code as a row for each line, coloured by mdBook's highlighter.
/* global element */
/* exported colouredLines, numberedPython, centreOn */

/** Colouring more characters than this would make typing slow. */
const MOST_COLOURED = 30_000;

/**
 * @param {string[]} lines
 * @param {string} language
 * @returns {HTMLElement[]}
 */
function colouredLines(lines, language) {
  /** @type {unknown} */
  let state;
  let length = 0;
  return lines.map((text) => {
    length += text.length + 1;
    if (length > MOST_COLOURED) return element("div", {}, text);
    const coloured = Reflect.get(window, "hljs").highlight(language, `${text}\n`, true, state);
    state = coloured.top;
    const row = element("div");
    // The highlighter has escaped it.
    row.innerHTML = coloured.value.replace("\n", "");
    return row;
  });
}

/**
 * @param {string} source
 * @returns {HTMLElement[]}
 */
function numberedPython(source) {
  const rows = colouredLines(source.split("\n"), "python");
  rows.forEach((row, i) => (row.dataset.line = `${i + 1}`));
  return rows;
}

/**
 * Scrolls a pane, and not the page, so that a row is in its middle.
 * @param {HTMLElement} pane
 * @param {HTMLElement | undefined} row
 * @returns {void}
 */
function centreOn(pane, row) {
  pane.scrollTop = row ? row.offsetTop - pane.clientHeight / 2 : 0;
}
