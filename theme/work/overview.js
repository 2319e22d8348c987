// The page "Your work": the reader's place, the questions to try again, and the file.
/* global element, button, workStore, bookPages, continueLink, labLink, forgetOldDrafts */
/* global archiveText, downloadArchive, importArchive */

(() => {
  const [place, again, file] = ["place", "again", "file"].map((part) => document.getElementById(`your-work-${part}`));
  if (!place || !again || !file) return;

  /** @type {(count: number, thing: string) => string} */
  const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

  workStore.watch(workStore.kinds, () => {
    const read = bookPages.filter(({ path }) => workStore.read("read", path)).length;
    const answers = workStore.list("answer").filter(([, answer]) => answer.tries > 0 || answer.again);
    const right = answers.filter(([, answer]) => answer.right).length;
    const programs = labLink("your-programs", counted(workStore.list("program").length, "program"));
    place.replaceChildren(
      element("p", {}, continueLink() ?? "You have not started a chapter yet."),
      element(
        "p",
        {},
        `You have read ${counted(read, "page")}, and have ${right} right of ${counted(answers.length, "question")} tried. `,
        ...["You have ", programs, " in the Lab."],
      ),
    );
  });

  workStore.watch(["answer"], () => {
    const missed = workStore.list("answer").filter(([, answer]) => answer.again);
    const rows = bookPages.flatMap(({ path, link }) => {
      const chapter = link.closest(".section")?.closest("li")?.querySelector("a") ?? link;
      const here = missed.map(([, answer]) => answer).filter(({ page }) => page === path);
      return here
        .sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }))
        .map(({ heading, title }) => {
          const question = element("a", { href: `${link.href}?again#${encodeURIComponent(heading)}` }, title);
          return element("li", {}, element("div", {}, question, element("small", {}, chapter.textContent ?? "")));
        });
    });
    again.replaceChildren(rows.length ? element("ul", { class: "rows" }, ...rows) : element("p", {}, "There are none."));
  });

  const status = element("p", { role: "status" });
  const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const importer = button("Import", () => chooser.click());

  chooser.addEventListener("change", async () => {
    const [chosen] = chooser.files ?? [];
    if (!chosen) return;
    try {
      importArchive(await chosen.text());
      status.textContent = `The work in ${chosen.name} has been added to yours.`;
    } catch (error) {
      status.textContent = `${chosen.name} was not imported. ${/** @type {Error} */ (error).message} Nothing here has changed.`;
    }
    // The same file may be chosen again.
    chooser.value = "";
  });

  /** @returns {void} */
  function clearAll() {
    if (!confirm("Clear your programs, your answers and your place from this browser?")) return;
    const before = archiveText();
    forgetOldDrafts();
    for (const kind of workStore.kinds) {
      for (const [id] of workStore.list(kind)) workStore.remove(kind, id);
    }
    const undo = button("Undo", () => {
      importArchive(before);
      status.textContent = "Your work is back.";
      importer.focus();
    });
    status.replaceChildren("Cleared. Until you leave this page, you can have it back. ", undo);
  }

  const buttons = [button("Export", downloadArchive), importer, button("Clear", clearAll)];
  file.replaceChildren(element("div", { class: "work-buttons" }, ...buttons, chooser), status);
})();
