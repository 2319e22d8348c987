// What Enter, Tab and Backspace do to Python's indentation.
/* global INDENT */
/* exported indentationEdit */

/**
 * @typedef {{from: number, to: number, text: string, keepSelected?: boolean}} Edit
 *   Some text to take the place of a range.
 */

/**
 * Moves every line that the selection touches in or out by one level.
 * @param {HTMLTextAreaElement} field
 * @param {number} from The start of the first of those lines.
 * @param {boolean} outwards
 * @returns {Edit}
 */
function shiftedLines({ value, selectionStart, selectionEnd }, from, outwards) {
  const keepSelected = selectionEnd > selectionStart;
  if (!keepSelected) return { from, to: from + value.slice(from, from + INDENT.length).search(/[^ ]|$/), text: "" };
  const to = `${value}\n`.indexOf("\n", selectionEnd - 1);
  const lines = value.slice(from, to);
  const text = outwards ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
  return { from, to, text, keepSelected };
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {KeyboardEvent} event
 * @returns {Edit | null} Null if the key is left to the browser.
 */
function indentationEdit(field, { key, shiftKey }) {
  const { value, selectionStart: from, selectionEnd: to } = field;
  const lineStart = value.slice(0, from).lastIndexOf("\n") + 1;
  const before = value.slice(lineStart, from);
  if (key === "Enter") {
    const indent = before.slice(0, before.search(/\S|$/));
    return { from, to, text: `\n${indent}${/^[^#]*:\s*$/.test(before) ? INDENT : ""}` };
  }
  if (key === "Tab") {
    if (shiftKey || to > from) return shiftedLines(field, lineStart, shiftKey);
    return { from, to, text: INDENT.slice(before.length % INDENT.length) };
  }
  if (key === "Backspace" && from === to && /^( {4})+$/.test(before)) {
    return { from: from - INDENT.length, to, text: "" };
  }
  return null;
}
