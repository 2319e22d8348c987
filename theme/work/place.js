// Notes where the reader is and which pages they have finished, and leads back there.
/* global element, workStore, bookPages, currentPage */
/* exported continueLink */

/** @returns {HTMLElement | null} */
function continueLink() {
  const place = workStore.read("place", "last");
  const page = bookPages.find(({ path }) => path === place?.page);
  if (!place || !page) return null;
  const href = page.link.href + (place.heading && `#${encodeURIComponent(place.heading)}`);
  return element("a", { class: "continue", href }, `Continue: ${page.link.textContent?.trim()}`);
}

(() => {
  const waysIn = currentPage && document.querySelector(".ways-in p");
  if (waysIn) {
    workStore.watch(["place"], () => {
      waysIn.querySelector(".continue")?.remove();
      waysIn.prepend(continueLink() ?? "");
    });
  }

  // Looking something up in an appendix does not lose the place.
  if (!currentPage?.isNumbered) return;
  const page = currentPage.path;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const headings = [...main.querySelectorAll("h2[id], h3[id]")];

  /** @returns {void} */
  function notePlace() {
    const passed = headings.filter((one) => one.getClientRects()[0]?.top < innerHeight / 3);
    const heading = passed.at(-1)?.id ?? "";
    const last = workStore.read("place", "last");
    if (last?.page !== page || last.heading !== heading) workStore.write("place", "last", { page, heading, changed: Date.now() });
    const atEnd = main.getBoundingClientRect().bottom <= innerHeight;
    if (atEnd && !workStore.read("read", page)) workStore.write("read", page, { changed: Date.now() });
  }

  addEventListener("scroll", notePlace, { passive: true });
  addEventListener("pageshow", () => {
    // Opening the same page at its top keeps the place further down, until the reader scrolls.
    if (workStore.read("place", "last")?.page !== page) notePlace();
  });
})();
