// Searching the book in a browser, as a reader would.

/**
 * @param {import("playwright-core").Page} page
 * @param {string} query
 * @returns {Promise<{address: string, title: string, excerpt: string}[]>} The hits, best first.
 */
export async function search(page, query) {
  const box = page.getByRole("searchbox");
  if (await box.isHidden()) await page.keyboard.press("/");
  await box.fill(query);
  await page.getByText(`for '${query}'`).waitFor();
  return page.locator("#mdbook-searchresults li").evaluateAll((items) =>
    items.map((item) => {
      const { pathname, hash, textContent: title } = item.querySelector("a");
      return { address: pathname.slice(1) + hash, title, excerpt: item.querySelector(".teaser").textContent };
    }),
  );
}
