// Gives buttons to each Python example that the model can run.
/* global createWorkbench */

for (const label of document.querySelectorAll("figcaption > [data-example]")) {
  const example = label.getAttribute("data-example") ?? "";
  const listing = /** @type {HTMLElement} */ (label.parentElement?.nextElementSibling);
  const original = `${listing.querySelector("code")?.textContent?.trimEnd()}\n`;
  const bench = createWorkbench({ original, draftName: example, example, listing });
  listing.after(bench.root);
  // A page can ask for the step view to be open, at `LINE FUNCTION`.
  const place = label.closest("[data-open-at]")?.getAttribute("data-open-at");
  if (place && bench.editor.hidden) bench.stepThrough(place);
}
