// Lets the keyboard reach what mdBook leaves to the mouse.
/* global element */

(() => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const skip = element("a", { class: "skip-link", href: "#mdbook-content" }, "Skip to the text");
  skip.addEventListener("click", (event) => {
    // The Lab keeps its program in the address, so leave that alone.
    event.preventDefault();
    main.tabIndex = -1;
    main.focus();
    main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  });
  document.body.prepend(skip);

  const contents = /** @type {HTMLElement} */ (document.getElementById("mdbook-sidebar-toggle"));
  contents.tabIndex = 0;
  contents.role = "button";
  contents.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    contents.click();
  });

  // A box is a stop for Tab only while it has something to scroll to.
  const sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of main.querySelectorAll("pre > code, pre.mermaid, .table-wrapper")) sizes.observe(box);

  // In such a box the arrows scroll, where mdBook would turn the page.
  main.addEventListener("keydown", (event) => {
    const inBox = /** @type {Element} */ (event.target).matches('[tabindex="0"]');
    if (inBox && event.key.startsWith("Arrow")) event.stopPropagation();
  });

  /** @type {(box: Element) => boolean} */
  const isInSight = (box) => box.getBoundingClientRect().bottom > 0 && box.getBoundingClientRect().top < innerHeight;

  // Nor do they turn it under a step view or a question, wherever the focus is.
  document.body.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!/^Arrow(Left|Right)$/.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!main.querySelector(".stepper, .quiz") && !target.closest(".workbench, #lab")) return;
    event.stopPropagation();
    if (target.matches("input, select, textarea")) return;
    const view = [...main.querySelectorAll(".stepper")].find(isInSight);
    view?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  });
})();
