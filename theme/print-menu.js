// Lets the printer in the bar offer this page and its chapter, besides the whole book.
/* global SITE, button, element */

(() => {
  const wholeBook = /** @type {HTMLAnchorElement} */ (document.querySelector('.right-buttons a[href$="print.html"]'));
  const menu = element("div", { id: "print-menu", popover: "" });
  const printPage = () => {
    menu.hidePopover();
    print();
  };
  menu.append(button("Print this page", printPage));

  // A chapter is an entry of the contents with others under it, all in one folder.
  const chapter = document.querySelector(".chapter > li:has(.active):has(.chapter-item)");
  const folder = chapter?.querySelector("a")?.href.slice(SITE.href.length).split("/")[0];
  if (folder) menu.append(element("a", { href: `${wholeBook.href}?chapter=${folder}` }, "Print this chapter"));
  menu.append(element("a", { href: wholeBook.href }, "Print the whole book"));

  const opener = { class: "icon-button", title: "Print", "aria-label": "Print", popovertarget: menu.id };
  wholeBook.replaceWith(element("button", opener, ...wholeBook.children), menu);

  const chart = document.querySelector("h1:only-of-type + .chart");
  const label = chart?.matches(".card") ? "Print this card" : "Print this chart";
  chart?.prepend(element("div", { class: "sheet-buttons" }, button(label, () => print())));
})();
