// Makes buttons of the arrows that fold the contents, which mdBook leaves to the mouse.

// By now mdBook has added the headings of this page, which can have arrows too.
addEventListener("DOMContentLoaded", () => {
  for (const arrow of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chapter-fold-toggle"))) {
    const entry = /** @type {HTMLElement} */ (arrow.closest("li"));
    arrow.role = "button";
    arrow.ariaLabel = `Sections of ${entry.querySelector("a")?.textContent?.trim()}`;
    if (!arrow.hasAttribute("tabindex")) arrow.tabIndex = 0;
    arrow.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      arrow.click();
    });

    // Scrolling folds and unfolds the headings, as well as a click.
    const announce = () => (arrow.ariaExpanded = String(entry.classList.contains("expanded")));
    new MutationObserver(announce).observe(entry, { attributeFilter: ["class"] });
    announce();
  }
});
