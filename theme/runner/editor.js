// The editor: the browser's own text field, over a coloured and numbered copy of its text.
// The field does the selecting, undoing, composing and reading aloud.
/* global element, button, sentence, numberedPython, centreOn, indentationEdit, replaceUndoably */
/* global cleanProgram, withoutPrompts, withoutIndent */
/* exported createEditor */

let editorCount = 0;

/**
 * @typedef {object} Editor
 * @property {HTMLElement} root
 * @property {HTMLTextAreaElement} field
 * @property {(text: string, visible: boolean) => void} show
 * @property {(line: number | null) => void} markFailure
 * @property {(line: number) => void} goTo
 */

/**
 * @param {object} options
 * @param {number} options.fewestRows
 * @param {() => void} options.onChange
 * @param {() => void} options.onRun
 * @returns {Editor}
 */
function createEditor({ fewestRows, onChange, onRun }) {
  const keys = "Tab indents. Esc and then Tab leaves the editor. Ctrl+Enter runs.";
  const hint = element("p", { class: "keys", id: `editor-keys-${++editorCount}` }, keys);
  const field = element("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    wrap: "off",
    "aria-label": "Python program",
    "aria-describedby": hint.id,
  });
  const copy = element("div", { class: "copy", "aria-hidden": "true" });
  const offer = element("p", { class: "offer", "aria-live": "polite" });
  const root = element("div", { class: "editor" }, element("div", { class: "sheet" }, copy, field), hint, offer);
  let applying = false;
  let tabLeaves = false;

  /** @returns {void} */
  const follow = () => copy.scrollTo(field.scrollLeft, field.scrollTop);

  /** @returns {void} */
  function draw() {
    const rows = field.hidden ? [] : numberedPython(field.value);
    const lines = element("div");
    for (const row of rows) lines.append(row);
    copy.replaceChildren(lines);
    offer.replaceChildren();
    field.rows = Math.min(30, Math.max(fewestRows, rows.length + 1));
    root.style.setProperty("--digits", `${Math.max(2, `${rows.length}`.length)}`);
    follow();
  }

  /** @returns {void} */
  function changed() {
    draw();
    onChange();
  }

  /** @type {(edit: Edit) => void} */
  const apply = ({ from, to, text, keepSelected }) => {
    if (field.value.slice(from, to) === text) return;
    const caret = Math.max(field.selectionEnd, to) + text.length - (to - from);
    // The browser may report each line as an input of its own.
    applying = true;
    replaceUndoably(field, { from, to, text });
    applying = false;
    field.setSelectionRange(keepSelected ? from : caret, caret);
    changed();
  };

  /**
   * @param {ClipboardEvent} event
   * @returns {void}
   */
  function paste(event) {
    const from = field.selectionStart;
    const pasted = cleanProgram(event.clipboardData?.getData("text/plain") ?? "");
    if (!pasted) return;
    event.preventDefault();
    apply({ from, to: field.selectionEnd, text: pasted });
    /** @type {(remark: string, label: string, text: string) => boolean} */
    const suggest = (remark, label, text) => {
      const accept = button(label, () => apply({ from, to: from + pasted.length, text }));
      if (text !== pasted) offer.replaceChildren(...sentence(remark), accept);
      return text !== pasted;
    };
    if (suggest("That looks like a `>>>` session.", "Strip the prompts", withoutPrompts(pasted))) return;
    suggest("Every line that you pasted is indented.", "Strip the indent", withoutIndent(pasted));
  }

  field.addEventListener("scroll", follow);
  field.addEventListener("blur", () => (tabLeaves = false));
  field.addEventListener("paste", paste);
  field.addEventListener("input", () => applying || changed());
  field.addEventListener("keydown", (event) => {
    // mdBook has keys of its own.
    event.stopPropagation();
    if (event.isComposing || event.key === "Shift" || (event.key === "Tab" && tabLeaves)) return;
    tabLeaves = event.key === "Escape";
    const commanded = event.ctrlKey || event.metaKey;
    if (commanded && event.key === "Enter") {
      event.preventDefault();
      onRun();
    }
    const edit = commanded || event.altKey ? null : indentationEdit(field, event);
    if (!edit) return;
    event.preventDefault();
    apply(edit);
  });

  /** @type {(line: number | null) => HTMLElement | undefined} */
  const rowOf = (line) => /** @type {HTMLElement | null} */ (copy.querySelector(`[data-line="${line}"]`)) ?? undefined;

  return {
    root,
    field,
    show: (text, visible) => {
      if (field.value !== text) Object.assign(field, { value: text, selectionStart: 0, selectionEnd: 0 });
      field.hidden = !visible;
      draw();
    },
    markFailure: (line) => {
      copy.querySelector(".failing")?.classList.remove("failing");
      const row = rowOf(line);
      row?.classList.add("failing");
      if (row) centreOn(field, row);
    },
    goTo: (line) => {
      const start = field.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      field.setSelectionRange(start, start);
      field.focus({ preventScroll: true });
      centreOn(field, rowOf(line));
      field.scrollIntoView({ block: "nearest" });
    },
  };
}
