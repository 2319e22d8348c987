// The search box. Its elements are mdBook's, and what happens in them is ours.
/* global SITE, element, loadScript, createIndex, excerpt, marked, markPage, unmarkPage */
/* exported receiveSections */

/** @type {ReturnType<typeof createIndex> | undefined} */
let searchIndex;

/**
 * Called by the script that the build writes.
 * @param {Section[]} sections
 * @returns {void}
 */
function receiveSections(sections) {
  searchIndex = createIndex(sections);
}

(() => {
  const MAX_RESULTS = 20;
  /** @type {(name: string) => HTMLElement} */
  const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`mdbook-${name}`));
  const [wrapper, form, toggle] = ["search-wrapper", "searchbar-outer", "search-toggle"].map(part);
  const [results, header, list] = ["searchresults-outer", "searchresults-header", "searchresults"].map(part);
  const input = /** @type {HTMLInputElement} */ (part("searchbar"));
  input.placeholder = "Search for a name, a question or an error message";
  input.setAttribute("aria-describedby", header.id);
  input.maxLength = 500;
  header.role = "status";

  /** @type {Promise<unknown> | null} */
  let loading = null;

  /** @returns {Promise<unknown>} */
  function loadIndex() {
    form.classList.toggle("searching", !searchIndex);
    loading ??= loadScript("vendor/sections.js").catch(() => (loading = null));
    return loading.finally(() => form.classList.remove("searching"));
  }

  /**
   * @param {Section} section
   * @param {string} query
   * @param {Terms} terms
   * @returns {HTMLElement}
   */
  function result(section, query, terms) {
    const address = new URL(section.address, SITE);
    address.searchParams.set("highlight", query);
    return element(
      "li",
      {},
      element("span", { class: "trail" }, section.trail.join(" › ")),
      element("a", { href: address.href }, section.title),
      element("span", { class: "teaser" }, ...marked(excerpt(section, terms), terms)),
    );
  }

  /** @returns {Promise<void>} */
  async function showResults() {
    await loadIndex();
    const query = input.value.trim();
    const { sections, terms } = searchIndex?.(query) ?? { sections: [], terms: new Map() };
    list.replaceChildren(...sections.slice(0, MAX_RESULTS).map((section) => result(section, query, terms)));
    header.textContent = searchIndex
      ? `${sections.length ? "Best results" : "No results"} for '${query}'`
      : "The index could not be fetched. Check your connection, and type again.";
    results.classList.toggle("hidden", !query);
  }

  /**
   * Keeps the query in the address, so that Back returns to the results. The fragment is
   * left alone, since the Lab keeps its program there.
   * @param {string} query
   * @returns {void}
   */
  function remember(query) {
    const address = new URL(location.href);
    address.search = query ? `${new URLSearchParams({ search: query })}` : "";
    history.replaceState(history.state, "", address);
  }

  /** @type {() => boolean} */
  const isOpen = () => !wrapper.classList.contains("hidden");

  /** @type {(open: boolean) => void} */
  const show = (open) => {
    wrapper.classList.toggle("hidden", !open);
    toggle.setAttribute("aria-expanded", `${open}`);
    unmarkPage();
    remember(open ? input.value.trim() : "");
    if (!open) return;
    scrollTo(0, 0);
    input.focus();
    input.select();
    showResults();
  };

  toggle.addEventListener("click", () => show(!isOpen()));
  input.addEventListener("input", () => {
    showResults();
    remember(input.value.trim());
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await showResults();
    list.querySelector("a")?.click();
  });

  wrapper.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow")) return;
    // mdBook would turn the page.
    event.stopPropagation();
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop === event.target) + move]?.focus();
  });

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = target.isContentEditable || target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
    if (event.key === "Escape") {
      if (wrapper.contains(target)) toggle.focus();
      if (isOpen() || location.search) show(false);
    } else if ((event.key === "/" || event.key === "s") && !isTyping) {
      event.preventDefault();
      show(true);
    }
  });

  const asked = new URLSearchParams(location.search);
  input.value = asked.get("search") ?? "";
  if (input.value) show(true);
  else if (asked.has("highlight")) markPage(asked.get("highlight") ?? "");
})();
