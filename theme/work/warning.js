// Says so when the browser will not keep the reader's work, and offers it as a file.
/* global element, button, workStore, downloadArchive */

(() => {
  /** @type {Kind[]} */
  const WORK = ["program", "discarded", "answer"];
  const text = element("span");
  const close = button("Hide", () => {
    warning.hidden = true;
    if (focusBefore instanceof HTMLElement) focusBefore.focus({ preventScroll: true });
  });
  const warning = element("div", { class: "storage-warning", role: "alert" }, text, button("Export my work", downloadArchive), close);
  /** @type {Element | null} */
  let focusBefore = null;

  workStore.watch(workStore.kinds, () => {
    // A reader who only reads has nothing to lose but their place, and is left in peace.
    const blocked = workStore.isBlocked();
    const atRisk = WORK.some((kind) => workStore.isUnsaved(kind)) || (blocked && document.getElementById("your-work-file"));
    if (!atRisk) {
      warning.hidden = false;
      return warning.remove();
    }
    if (warning.isConnected) return;
    const cause = blocked ? "This browser blocks the book's storage" : "This browser's storage is full";
    text.textContent = `${cause}, so your changes will be gone when you leave this page.`;
    focusBefore = document.activeElement;
    document.querySelector("main")?.append(warning);
  });

  addEventListener("beforeunload", (event) => {
    if (workStore.isUnsaved("program")) event.preventDefault();
  });
})();
