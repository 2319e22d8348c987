// One program with its editor and its buttons, and a notice of what has become of it.
/* global element, button, loadData, createEditor, createRuns, programLink, labLink */
/* exported createWorkbench */

/**
 * The first click of a pair may move the page, and the second must not press what arrives.
 * @param {HTMLElement} root
 * @returns {void}
 */
function ignoreStraySecondClicks(root) {
  /** @type {EventTarget | null} */
  let first = null;
  /** @type {(event: MouseEvent) => void} */
  const guard = (event) => {
    if (event.detail < 2) first = event.target;
    else if (first instanceof HTMLButtonElement && (event.target !== first || first.closest(".toolbar"))) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  root.addEventListener("mousedown", guard, { capture: true });
  root.addEventListener("click", guard, { capture: true });
}

/**
 * @param {object} options
 * @param {Draft} options.draft
 * @param {string} [options.example] Its name, if the build has stepped through the draft's start.
 * @param {HTMLElement} [options.listing] What to show until Edit is pressed.
 * @param {HTMLElement[]} [options.buttons] Any more for the toolbar.
 * @param {() => void} [options.onChange]
 * @returns {{root: HTMLElement, field: HTMLTextAreaElement, runs: Runs}}
 */
function createWorkbench({ draft, example, listing, buttons = [], onChange }) {
  const editor = createEditor({
    fewestRows: listing ? 3 : 14,
    onChange: () => {
      draft.save(field.value);
      update();
      onChange?.();
    },
    onRun: () => runs.run(),
  });
  const { field } = editor;
  const runs = createRuns(editor, (source) => (example && source === draft.start ? loadData(example) : null));
  const { run, step, stop } = runs.buttons;
  const edit = listing ? [button("Edit", beginEditing)] : [];
  const reset = button("Reset", resetProgram);
  // The two that come and go are last, so that neither takes another's place.
  const toolbar = element("div", { class: "toolbar" }, run, step, ...edit, ...buttons, reset, stop, runs.status);
  const notice = element("p", { class: "notice", "aria-live": "polite" });
  const root = element("div", { class: "workbench" }, editor.root, toolbar, notice, runs.root);

  /** @type {(...parts: (Node | string)[]) => void} */
  const tell = (...parts) => {
    const said = element("span", {}, ...parts);
    if (said.textContent !== notice.textContent) notice.replaceChildren(...(parts.length ? [said] : []));
  };

  /** @returns {void} */
  function update() {
    const edited = draft.isResettable && field.value !== draft.start;
    root.classList.toggle("edited", edited);
    reset.disabled = !edited && (field.hidden || !listing);
    if (listing) listing.hidden = !field.hidden;
    runs.markIfStale();
    const copy = draft.copy();
    if (copy) tell("Another tab has changed this program, so yours is kept as ", programLink(copy, draft.name()), ".");
    else if (edited) tell("You have edited this program. Reset brings back the original.");
    else tell();
  }

  /** @type {(text: string) => void} */
  const display = (text) => {
    editor.show(text, !listing || text !== draft.start);
    update();
  };

  /** @returns {void} */
  function beginEditing() {
    editor.show(field.value, true);
    update();
    field.focus();
    runs.prepare();
  }

  /** @returns {void} */
  function resetProgram() {
    const mine = field.value;
    runs.clear();
    run.focus({ preventScroll: true });
    if (mine === draft.start) return display(mine);
    const takeBack = draft.discard(mine);
    display(draft.start);
    onChange?.();
    const undo = button("Undo reset", () => {
      takeBack();
      display(mine);
      onChange?.();
      field.focus();
    });
    tell("Your version is now among the Lab's ", labLink("your-programs", "discarded programs"), ". ", undo);
    undo.focus();
  }

  ignoreStraySecondClicks(root);
  // Back may bring the page back as it was left, from before edits that were made since.
  addEventListener("pageshow", (event) => event.persisted && root.isConnected && display(draft.load()));
  display(draft.load());
  return { root, field, runs };
}
