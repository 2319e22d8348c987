// The step view: one decision at a time, beside the line and the listing that make it.
/* global SITE, element, button, sentence, drawPicture, colouredLines, centreOn, createProgramPane, errorText */
/* exported createStepper */

/**
 * @typedef {{file: string, page: string, cName?: string, cFile?: string,
 *   lines: [number, string][]}} Listing
 */

/**
 * @param {string} name Its place in the grid.
 * @param {string} title
 * @param {HTMLElement} body
 * @param {...(Node | string)} remark
 * @returns {HTMLElement}
 */
function pane(name, title, body, ...remark) {
  Object.assign(body, { tabIndex: 0, role: body.role ?? "group", ariaLabel: title });
  const heading = element("p", {}, element("b", {}, title), " ", ...remark);
  return element("div", { class: "pane", style: `grid-area: ${name}` }, heading, body);
}

/**
 * @param {HTMLElement} code
 * @param {HTMLElement} remark
 * @param {Step} step
 * @param {Listing | undefined} listing
 * @returns {void}
 */
function showListing(code, remark, step, listing) {
  if (!listing) {
    remark.replaceChildren("Step into an operation to see the code that carries it out.");
    code.replaceChildren();
    return;
  }
  const rows = colouredLines(listing.lines.map(([, text]) => text), "rust");
  const current = rows[listing.lines.findIndex(([number]) => number === step.function_line)];
  current?.classList.add("current");
  const link = element("a", { href: new URL(listing.page, SITE).href }, listing.file);
  const twin = listing.cName ? ` In CPython, \`${listing.cName}\` in ${listing.cFile}.` : "";
  remark.replaceChildren(link, ...sentence(`.${twin}`));
  code.replaceChildren(...rows);
  centreOn(code, current);
}

/**
 * @param {string} source
 * @param {Run} run One that has steps.
 * @param {Record<string, Listing>} listings
 * @param {() => void} close
 * @param {{line?: number, go: (line?: number) => void}} library The line from which this trace
 *   goes into the library, if it does, and how to ask for another or for the whole program.
 * @returns {{view: HTMLElement, begin: () => void, waitAt: (place: string) => void}}
 */
function createStepper(source, { output, report }, listings, close, library) {
  const trace = /** @type {Trace} */ (report.trace);
  const { steps } = trace;
  const last = steps.length - 1;
  let at = 0;

  /** @type {(direction: number, depth: number, from?: number) => number} */
  const seek = (direction, depth, from = at) => {
    let i = from + direction;
    while (steps[i] && steps[i].depth > depth) i += direction;
    return i;
  };
  /** @type {[string, string, string, () => number][]} */
  const moves = [
    ["Back", "ArrowLeft", "←", () => at - 1],
    ["Into", "ArrowRight", "→", () => at + 1],
    ["Over", "ArrowDown", "↓", () => seek(1, steps[at].depth)],
    ["Back over", "ArrowUp", "↑", () => seek(-1, steps[at].depth)],
    ["Out", "Backspace", "⌫", () => seek(1, steps[at].depth - 1)],
  ];

  const slider = element("input", { type: "range", min: "0", max: `${last}`, "aria-label": "Step" });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  const position = element("span", { class: "position" });
  const trail = element("p", { class: "trail" });
  const said = element("p", { class: "said", "aria-live": "polite" });
  const program = createProgramPane(source, steps, (starts) => {
    // The next time that the line is run, round to the start if need be.
    show(starts.find((n) => n > at) ?? starts[0]);
  });
  const printed = element("div", { class: "lines printed", role: "log" });
  const canvas = element("div", { class: "picture" });
  const listing = element("div", { class: "lines listing" });
  const remark = element("span", { class: "counterpart" });
  const buttons = moves.map(([name, , key, target]) => button(`${key} ${name}`, () => show(target())));
  buttons[1].className = "primary";
  const door = library.line
    ? button("Back to the whole program", () => library.go())
    : button("Go into the library", () => library.go(steps[at].line));
  const doors = library.line || trace.has_library ? [door] : [];
  const note = trace.truncated ? ` Only the first ${steps.length} steps were recorded.` : "";

  const view = element(
    "div",
    { class: "stepper", tabindex: "0", role: "group", "aria-label": "Step view" },
    element(
      "div",
      { class: "deck" },
      element("div", { class: "controls" }, element("div", { class: "moves" }, ...buttons), slider, position, ...doors, button("Close", close)),
      element("div", { class: "narration" }, trail, said),
    ),
    element(
      "div",
      { class: "panes" },
      pane("program", "Python", program.root),
      pane("printed", "Printed", printed),
      pane("listing", "The model", listing, remark),
      pane("objects", "Objects", element("div", { class: "objects" }, canvas)),
    ),
    element("p", { class: "hint" }, `The arrow keys work too. To jump to a line, click it, or Tab to the program and use ↑, ↓ and Enter.${note}`),
  );

  /** @type {(event: KeyboardEvent) => void} */
  const onKey = (event) => {
    // A pane that has the focus is scrolled by the arrows.
    if (/** @type {Element} */ (event.target).matches(".pane > *") && event.key !== "Escape") return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = moves.find(([, key]) => key === event.key);
    if (!move && event.key !== "Escape") return;
    // mdBook would turn the page.
    event.stopPropagation();
    event.preventDefault();
    if (move) show(move[3]());
    else close();
  };
  view.addEventListener("keydown", onKey);
  view.addEventListener("click", () => {
    if (document.activeElement?.matches(".pane > *, [data-line]")) view.focus({ preventScroll: true });
  });

  /** @type {(step: Step | undefined) => Picture[]} */
  const objectsOf = (step) => step?.objects.map((i) => trace.objects[i]) ?? [];

  /**
   * @param {number} wanted
   * @returns {void}
   */
  function show(wanted) {
    const focused = document.activeElement;
    const earlier = objectsOf(steps[at]);
    at = Math.max(0, Math.min(last, wanted));
    const step = steps[at];
    door.disabled = step.line === 0;
    slider.value = `${at}`;
    position.textContent = `${at + 1} of ${steps.length}`;
    const outer = steps[seek(-1, step.depth - 1)];
    trail.replaceChildren(...(outer ? sentence(`Inside: ${outer.text}`) : []));
    said.replaceChildren(...sentence(step.text));
    program.markCurrent(step.line);
    // Nothing comes after the last step, so it shows whatever is still to be printed.
    printed.replaceChildren(...(at === last ? [output, ...errorText(report.errors)] : [output.slice(0, step.printed)]));
    printed.normalize();
    printed.scrollTop = printed.scrollHeight;
    drawPicture(canvas, objectsOf(step), earlier);
    showListing(listing, remark, step, Object.hasOwn(listings, step.function) ? listings[step.function] : undefined);
    // The link to the last listing may have had the focus.
    if (focused && !focused.isConnected) view.focus({ preventScroll: true });
  }

  // The arrows are drawn to measure.
  new ResizeObserver(() => view.isConnected && show(at)).observe(program.root);

  return {
    view,
    waitAt: (place) => show(steps.findIndex((step) => `${step.line} ${step.function}` === place)),
    begin: () => {
      show(0);
      view.focus({ preventScroll: true });
      view.scrollIntoView({ block: "nearest" });
    },
  };
}
