// Gives buttons to each Python example that the model can run.
/* global createWorkbench */

for (const label of document.querySelectorAll("p.caption > [data-example]")) {
  const example = label.getAttribute("data-example") ?? "";
  const listing = /** @type {HTMLElement} */ (label.parentElement?.nextElementSibling);
  const original = `${listing.querySelector("code")?.textContent?.trimEnd()}\n`;
  listing.after(createWorkbench({ original, draftName: example, example, listing }).root);
}
