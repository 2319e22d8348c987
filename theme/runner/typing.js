// Edits to a text field, and those that Enter, Tab and Backspace make to Python's indentation.
/* global element, INDENT */
/* exported replaceUndoably, indentationEdit */

/**
 * @typedef {{from: number, to: number, text: string, keepSelected?: boolean}} Edit
 *   Some text to take the place of a range.
 */

/**
 * Unlike setting the field's value, this keeps the history that Ctrl+Z goes back through.
 * @param {HTMLTextAreaElement} field
 * @param {Edit} edit
 * @returns {void}
 */
function replaceUndoably(field, { from, to, text }) {
  const wanted = field.value.slice(0, from) + text + field.value.slice(to);
  field.focus();
  field.setSelectionRange(from, to);
  // Chromium inserts text a line at a time, in quadratic time. Escaped, it goes in at once.
  if (text.split("\n").length > 100) document.execCommand("insertHTML", false, element("div", {}, text).innerHTML);
  if (field.value === wanted) return;
  // The range now holds the old text, or whatever another browser made of the escaped one.
  field.setSelectionRange(from, field.value.length - (wanted.length - from - text.length));
  document.execCommand(text ? "insertText" : "delete", false, text);
}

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
