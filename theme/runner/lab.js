// The Lab: a workbench for whichever program the current entry of the history names.
//
// An address is `open=ID` for a kept program, `example=NAME` for one of the book's,
// `program=TEXT` for a snapshot, `new` for a blank one, or `first` for a first visit. The
// entry's state has it too, since the address bar may hold a heading or a shared link.
/* global element, button, cleanProgram, workStore, labGallery, createShelf, createWorkbench */
/* global openDraft, isOwnProgram, programAddress, programLink, labLink */

/** @typedef {Origin & {example?: string, note?: (Node | string)[]}} LabProgram */

(() => {
  const home = document.getElementById("lab");
  const shelf = document.getElementById("shelf");
  if (!home || !shelf) return;
  const ADDRESS = /^#((open|example|program)=|(new|first)$)/;
  /** @type {{address: string, draft: Draft, runs: Runs} | undefined} */
  let current;

  /** @type {(text: string) => string} */
  const snapshotAddress = (text) => `${new URLSearchParams({ program: text })}`;

  /** @returns {string} The program that was last worked on here. */
  function latestAddress() {
    const latest = workStore.list("program").find(([id]) => !id.startsWith("page:"));
    return latest ? programAddress(latest[0]) : "first";
  }

  /** @type {(start: string) => LabProgram} */
  const snapshot = (start) => {
    const copy = workStore.list("program").find(([, { original, text }]) => original === start && text !== start);
    const mine = copy ? [" You have an edited copy: ", programLink(copy[0], copy[1].name), "."] : [];
    const note = ["This program came in a link. It runs only when you ask.", ...mine];
    return { id: null, name: "From a link", start, isResettable: true, note };
  };

  /** @type {(address: string) => LabProgram} */
  const programAt = (address) => {
    const blank = { id: null, name: "My program", start: "", isResettable: false };
    if (address === "new") return blank;
    if (address === "first") {
      const first = labGallery.get(`lab:${home.dataset.first}`);
      return { ...blank, start: first?.start ?? "", example: first?.example };
    }
    const parts = new URLSearchParams(address);
    const shared = parts.get("program");
    if (shared !== null) return snapshot(cleanProgram(shared));
    const id = parts.get("open") ?? `lab:${parts.get("example")}`;
    const listed = labGallery.get(id);
    if (listed) return { ...listed, id, isResettable: true };
    const kept = workStore.read("program", id);
    if (kept) return { id, name: kept.name, start: kept.original ?? "", isResettable: kept.original !== null };
    const note = workStore.list("discarded").some(([, program]) => program.id === id)
      ? ["That program is among the ", labLink("your-programs", "discarded programs"), "."]
      : ["That program is not in this browser. To send a program to someone, press Share."];
    return { ...blank, note };
  };

  /** @type {(address: string, shown: string) => void} */
  const remember = (address, shown) => {
    if (current) current.address = address;
    // Some browsers limit how often this may be done.
    if (history.state?.program === address && location.hash === shown) return;
    history.replaceState({ program: address }, "", shown || location.href);
  };

  /** @type {(text: string) => Promise<void>} */
  const share = async (text) => {
    if (!current) return;
    const { address, runs } = current;
    remember(address, `#${snapshotAddress(text)}`);
    const said = "A link to the program as it is now is in the address bar";
    runs.say(`${said}.`);
    await navigator.clipboard?.writeText(location.href).then(
      () => runs.say(`${said}, and has been copied.`),
      () => {},
    );
  };

  /** @type {(address: string) => void} */
  const open = (address) => {
    const program = programAt(address);
    const draft = openDraft(program);
    const name = element("input", { "aria-label": "Name of this program", autocomplete: "off", maxlength: "80" });
    const note = element("p", { class: "notice" }, ...(program.note ?? []));

    /** @returns {void} */
    const showName = () => {
      const id = draft.id();
      name.readOnly = id !== null && !isOwnProgram(id);
      if (document.activeElement !== name) name.value = labGallery.get(id ?? "")?.name ?? draft.name();
    };
    /** @returns {void} */
    const onChange = () => {
      const id = draft.id();
      const known = id !== null && (labGallery.has(id) || workStore.read("program", id));
      const now = known ? programAddress(id) : snapshotAddress(draft.start);
      remember(now, `#${now}`);
      note.replaceChildren();
      showName();
    };
    const buttons = [button("Share", () => share(field.value))];
    const { root, field, runs } = createWorkbench({ draft, example: program.example, buttons, onChange });
    name.addEventListener("input", () => {
      draft.rename(name.value, field.value);
      onChange();
    });
    name.addEventListener("blur", showName);
    showName();

    current?.runs.clear();
    current = { address, draft, runs };
    const bar = element("div", { class: "lab-bar" }, name, labLink("your-programs", "Your programs"), button("New", () => go("new")));
    home.replaceChildren(bar, note, root);
  };

  /** @returns {void} */
  const reveal = () => {
    home.tabIndex = -1;
    home.focus({ preventScroll: true });
    home.scrollIntoView({ block: "nearest" });
  };

  /** @type {(address: string) => void} */
  const go = (address) => {
    history.pushState({ program: address }, "", `#${address}`);
    open(address);
    reveal();
  };

  /** @returns {boolean} Whether the address bar names a program. */
  const followHistory = () => {
    const named = ADDRESS.test(location.hash);
    const address = history.state?.program ?? (named ? location.hash.slice(1) : (current?.address ?? latestAddress()));
    if (address !== current?.address) open(address);
    remember(address, named ? `#${address}` : location.hash);
    return named;
  };

  addEventListener("popstate", () => followHistory() && reveal());
  if (followHistory()) home.scrollIntoView({ block: "nearest" });
  createShelf(shelf, {
    onRestore: (id) => go(programAddress(id)),
    onDiscard: (id) => {
      if (id !== current?.draft.id()) return;
      const address = labGallery.has(id) ? programAddress(id) : latestAddress();
      open(address);
      remember(address, `#${address}`);
    },
  });
})();
