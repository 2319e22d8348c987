// The book's own programs that the Lab lists: the puzzles and the exercises.
/* global workStore */
/* exported labGallery */

/**
 * Each by the id under which a reader's edit of it is kept.
 * @type {Map<string, {link: Element, example: string, name: string, start: string}>}
 */
const labGallery = new Map();

for (const link of document.querySelectorAll("a[data-program]")) {
  const example = link.getAttribute("data-example") ?? "";
  const start = decodeURIComponent(link.getAttribute("data-program") ?? "");
  labGallery.set(`lab:${example}`, { link, example, name: link.textContent ?? "", start });
}

workStore.watch(["program"], () => {
  for (const [id, { link }] of labGallery) link.classList.toggle("is-edited", workStore.read("program", id) !== null);
});
