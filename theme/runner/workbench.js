// One program with its buttons: Run, Stop, Step, Edit and Reset.
/* global element, button, sentence, loadData, loadModule, startRun, createStepper */
/* exported createWorkbench */

const EDITING_IS_OFF =
  location.protocol === "file:"
    ? "Editing is off, because a browser will not run the model from a file on disk. " +
      "Serve this folder, for example with `python3 -m http.server`."
    : "Editing is off, because this copy of the book has no WebAssembly runner. " +
      "To turn it on, run `rustup target add wasm32-unknown-unknown` and then " +
      "`cargo xtask serve`, which builds it in about a minute.";

/** @type {Record<string, string>} */
const ENDINGS = {
  finished: "The model ran it to the end.",
  raised: "It ended with an error.",
  unsupported: "The model cannot run this program.",
  interrupted: "It was stopped, because it had printed 100,000 bytes.",
  stopped: "Stopped.",
  crashed: "The runner ran out of memory or stack. Your program is still here.",
  unavailable: EDITING_IS_OFF,
  unreachable: "The runner could not be fetched. Check your connection, or start the book's server again.",
};

/**
 * Keeps a reader's edits across reloads, where the browser allows storage at all.
 * @param {string} name
 * @returns {{read: () => string | null, write: (text: string | null) => void}}
 */
function draftStore(name) {
  const key = `python-objects:draft:v1:${name}`;
  /** @type {(use: () => string | null | void) => string | null} */
  const attempt = (use) => {
    try {
      return use() ?? null;
    } catch {
      return null;
    }
  };
  return {
    read: () => attempt(() => localStorage.getItem(key)),
    write: (text) =>
      attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text))),
  };
}

/**
 * @param {HTMLTextAreaElement} editor
 * @returns {void}
 */
function indentNewLine(editor) {
  const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1) ?? "";
  const indent = (line.match(/^[ \t]*/)?.[0] ?? "") + (line.endsWith(":") ? "    " : "");
  // Unlike setting the value, this can be undone.
  document.execCommand("insertText", false, `\n${indent}`);
}

/**
 * @param {object} options
 * @param {string} options.original The program before any edits.
 * @param {string} options.draftName What to keep edits under.
 * @param {string} [options.example] Its name, if the build has stepped through it.
 * @param {HTMLElement} [options.listing] What to show until Edit is pressed.
 * @returns {{root: HTMLElement, toolbar: HTMLElement, editor: HTMLTextAreaElement,
 *   say: (text: string) => void, clear: () => void, stepThrough: (place?: string) => Promise<void>}}
 */
function createWorkbench({ original, draftName, example, listing }) {
  const draft = draftStore(draftName);
  const editor = element("textarea", { spellcheck: "false", autocapitalize: "off", wrap: "off", "aria-label": "Python program" });
  const status = element("span", { role: "status" });
  const output = element("div", { class: "lines result", tabindex: "0" });
  const stage = element("div");
  /** @type {ReturnType<typeof startRun> | null} */
  let running = null;

  const stop = button("Stop", () => running?.stop());
  const step = button("Step", () => stepThrough());
  const edit = button("Edit", () => beginEditing());
  const reset = button("Reset", () => {
    clear();
    draft.write(null);
    display(original, !listing);
  });
  const toolbar = element("div", { class: "toolbar" }, button("Run", () => run(false), "Ctrl+Enter"), stop, step, edit, reset, status);
  const root = element("div", { class: "workbench" }, editor, toolbar, output, stage);

  /** @type {(text: string) => void} */
  const say = (text) => status.replaceChildren(...sentence(text));

  /** @type {(text: string, editing: boolean) => void} */
  const display = (text, editing) => {
    if (editor.value !== text) editor.value = text;
    editor.rows = Math.min(30, Math.max(listing ? 3 : 16, text.split("\n").length + 1));
    editor.hidden = !editing;
    edit.hidden = editing;
    if (listing) listing.hidden = editing;
    root.classList.toggle("edited", text !== original);
    reset.disabled = text === original && !(editing && listing);
  };

  /** @returns {void} */
  function clear() {
    running?.stop();
    running = null;
    stop.disabled = true;
    stage.replaceChildren();
    output.replaceChildren();
    say("");
  }

  /** @returns {Promise<void>} */
  async function beginEditing() {
    display(editor.value, true);
    editor.focus();
    const module = await loadModule();
    if (typeof module === "string") say(ENDINGS[module]);
  }

  /** @type {() => Promise<Run> | null} */
  const recordedRun = () => (example && editor.value === original ? loadData(example) : null);

  /**
   * @param {boolean} traced
   * @returns {Promise<Run | null>} Null if another run has taken its place.
   */
  async function run(traced) {
    clear();
    say("Running…");
    stop.disabled = false;
    const printed = output.appendChild(document.createTextNode(""));
    const ours = (running = startRun(editor.value, traced, (text) => printed.appendData(text)));
    let report = await ours.finished;
    const recorded = report.ending === "unavailable" && (await recordedRun());
    if (running !== ours) return null;
    if (recorded && !recorded.report.trace?.truncated) [printed.data, report] = [recorded.output, recorded.report];
    stop.disabled = true;
    if (report.errors) output.append(element("span", { class: "error" }, report.errors));
    say(ENDINGS[report.ending]);
    if (!traced) output.scrollIntoView({ block: "nearest" });
    return { output: printed.data, report };
  }

  /**
   * @param {string} [place] Where to open, if it is the page that asks and not the reader.
   * @returns {Promise<void>}
   */
  async function stepThrough(place) {
    clear();
    const source = editor.value;
    const loading = Promise.all([recordedRun() ?? run(true), loadData("listings")]);
    const [result, listings] = await loading.catch((error) => [say(error.message)]);
    const trace = result?.report.trace;
    if (!result || !trace?.steps.length) return;
    const stepper = createStepper(source, result.output, trace, listings, () => {
      stage.replaceChildren();
      step.focus();
    });
    // The step view shows the output as it appears, so leave only any error.
    output.firstChild?.remove();
    say("");
    stage.replaceChildren(stepper.view);
    if (place) stepper.waitAt(place);
    else stepper.begin();
  }

  editor.addEventListener("input", () => {
    draft.write(editor.value === original ? null : editor.value);
    display(editor.value, true);
  });
  editor.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) run(false);
    else indentNewLine(editor);
  });

  const saved = draft.read();
  clear();
  display(saved ?? original, saved !== null || !listing);
  return { root, toolbar, editor, say, clear, stepThrough };
}
