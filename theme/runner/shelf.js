// The Lab's list of the reader's programs, and of those that they have discarded.
/* global element, button, workStore, labGallery, programLink, discardProgram, restoreProgram */
/* exported createShelf */

/**
 * @param {HTMLElement} root
 * @param {object} lab
 * @param {(id: string) => void} lab.onDiscard
 * @param {(id: string) => void} lab.onRestore
 * @returns {void}
 */
function createShelf(root, { onDiscard, onRestore }) {
  const kept = element("div");
  const discarded = element("div");
  const summary = element("summary");
  const empty = button("Delete these for good", () => {
    if (!confirm("Delete every discarded program? This cannot be undone.")) return;
    for (const [id] of workStore.list("discarded")) workStore.remove("discarded", id);
    root.focus();
  });
  const bin = element("details", { class: "discarded" }, summary, discarded, empty);
  root.tabIndex = -1;
  root.replaceChildren(kept, bin);

  /** @type {(id: string, program: Program) => string} */
  const nameOf = (id, program) => labGallery.get(id)?.name ?? program.name;

  /** @type {(title: HTMLElement, program: Program, label: string, action: () => void) => HTMLElement} */
  const row = (title, { text, changed }, label, action) => {
    const when = new Date(changed).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const firstLine = element("code", {}, text.trim().split("\n", 1)[0].slice(0, 100));
    const act = button(label, action);
    act.ariaLabel = `${label} ${title.textContent}`;
    return element("li", {}, element("div", {}, title, element("small", {}, `${when} `, firstLine)), act);
  };

  workStore.watch(["program", "discarded"], () => {
    const programs = workStore.list("program").map(([id, program]) =>
      row(programLink(id, nameOf(id, program)), program, "Discard", () => {
        discardProgram(id);
        onDiscard(id);
        bin.open = true;
        summary.focus();
      }),
    );
    const none = element("p", {}, "None yet. Whatever you write or change is listed here.");
    kept.replaceChildren(programs.length ? element("ul", { class: "rows" }, ...programs) : none);

    const gone = workStore.list("discarded").map(([key, program]) =>
      row(element("span", {}, nameOf(program.id, program)), program, "Restore", () =>
        onRestore(restoreProgram(key, program)),
      ),
    );
    summary.textContent = `Discarded (${gone.length})`;
    discarded.replaceChildren(element("ul", { class: "rows" }, ...gone));
    bin.hidden = gone.length === 0;
  });
}
