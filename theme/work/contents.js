// The pages of the book, as the sidebar lists them.
/* global SITE */
/* exported bookPages, currentPage */

/**
 * @typedef {object} BookPage
 * @property {string} path From the book's front folder.
 * @property {string} name
 * @property {boolean} isNumbered Whether it is read in order, and not looked up.
 * @property {HTMLAnchorElement} link
 */

/** @type {BookPage[]} */
const bookPages = [...document.querySelectorAll("a")]
  .filter((link) => link.matches("#mdbook-sidebar .chapter-item a[href]:not([href^='#'])"))
  .map((link) => ({
    path: link.href.slice(SITE.href.length),
    name: link.lastChild?.textContent?.trim() ?? "",
    isNumbered: link.querySelector("strong") !== null,
    link,
  }));

/** Nothing, on the page that holds the whole book. */
const currentPage = bookPages.find(({ link }) => link.classList.contains("active"));
