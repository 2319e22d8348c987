// Marks in the contents: a tick for what is finished, and a count for what is under way.
/* global workStore, bookPages */

workStore.watch(["read", "answer"], () => {
  const answers = workStore.list("answer").map(([, answer]) => answer);

  /** @type {(page: BookPage) => {done: number, of: number, what: string}} */
  const progressOf = ({ path }) => {
    const here = answers.filter(({ page }) => page === path);
    if (!here.length) return { done: workStore.read("read", path) ? 1 : 0, of: 1, what: "read" };
    return { done: here.filter(({ right }) => right).length, of: here[0].questions, what: "right" };
  };
  const progress = new Map(bookPages.map((page) => [page.link, progressOf(page)]));

  for (const [link, own] of progress) {
    // A chapter is folded, so its first page speaks for all of them.
    const within = [...progress].filter(([other]) => link.closest("li")?.contains(other));
    const finished = within.filter(([, { done, of }]) => done >= of).length;
    const { done, of, what } = within.length > 1 ? { done: finished, of: within.length, what: "pages finished" } : own;
    if (done === 0 && what !== "right") {
      link.removeAttribute("data-mark");
      link.removeAttribute("title");
    } else {
      link.dataset.mark = done >= of ? "✓" : `${done}/${of}`;
      link.title = of === 1 && what === "read" ? "Read" : `${done} of ${of} ${what}`;
    }
  }
});
