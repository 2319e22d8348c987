// Gives buttons to each Python example that the model can run.
/* global createWorkbench, openDraft */

for (const label of document.querySelectorAll("figcaption > [data-example]")) {
  const example = label.getAttribute("data-example") ?? "";
  const listing = /** @type {HTMLElement} */ (label.parentElement?.nextElementSibling);
  const start = `${listing.querySelector("code")?.textContent?.trimEnd()}\n`;
  const draft = openDraft({ id: `page:${example}`, name: `${example}.py`, start, isResettable: true });
  const bench = createWorkbench({ draft, example, listing });
  listing.after(bench.root);
  // A page can ask for the step view to be open, at `LINE FUNCTION`.
  const place = label.closest("[data-open-at]")?.getAttribute("data-open-at");
  if (place && bench.field.hidden) bench.runs.stepThrough(place);
}
