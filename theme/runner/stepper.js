// The step view: one decision at a time, beside the line and the listing that make it.
/* global SITE, element, button, sentence, drawPicture */
/* exported createStepper */

/**
 * @typedef {{file: string, page: string, cName: string, cFile: string,
 *   lines: [number, string][]}} Listing
 */

/**
 * Scrolls a pane, and not the page, so that a line is in its middle.
 * @param {HTMLElement} pane
 * @param {HTMLElement | undefined} line
 * @returns {void}
 */
function centreOn(pane, line) {
  pane.scrollTop = line ? line.offsetTop - pane.clientHeight / 2 : 0;
}

/**
 * @param {HTMLElement} pane
 * @param {Step} step
 * @param {Listing | undefined} listing
 * @returns {void}
 */
function showListing(pane, step, listing) {
  if (!listing) {
    const hint = "Step into an operation to see the code that carries it out.";
    pane.replaceChildren(element("p", {}, hint));
    return;
  }
  const lines = listing.lines.map(([number, text]) =>
    element("div", number === step.function_line ? { class: "current" } : {}, text),
  );
  const code = element("div", { class: "lines", tabindex: "0" }, ...lines);
  const link = element("a", { href: new URL(listing.page, SITE).href }, listing.file);
  const names = sentence(`In CPython, \`${listing.cName}\` in ${listing.cFile}. In the book, `);
  pane.replaceChildren(element("p", {}, ...names, link, ":"), code);
  centreOn(code, lines.find((line) => line.className));
}

/**
 * @param {string} source
 * @param {string} output
 * @param {Trace} trace
 * @param {Record<string, Listing>} listings
 * @param {() => void} close
 * @returns {{view: HTMLElement, begin: () => void}}
 */
function createStepper(source, output, trace, listings, close) {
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
  const lines = source.trimEnd().split("\n").map((text, i) => {
    const line = element("div", { "data-line": `${i + 1}` }, text);
    // A click goes to the next time that the line is run, round to the start if need be.
    /** @type {(step: Step) => boolean} */
    const starts = (step) => step.line === i + 1 && !step.function;
    line.addEventListener("click", () => {
      const later = steps.findIndex((step, n) => n > at && starts(step));
      if (steps.some(starts)) show(later < 0 ? steps.findIndex(starts) : later);
    });
    return line;
  });
  const program = element("div", { class: "lines program", tabindex: "0" }, ...lines);
  const printed = element("div", { class: "lines printed", tabindex: "0", role: "log", "aria-label": "Printed so far" });
  const canvas = element("div", { class: "picture" });
  const listing = element("div", { class: "listing" });
  const note = trace.truncated ? ` The program was stopped after ${steps.length} steps.` : "";

  const view = element(
    "div",
    { class: "stepper", tabindex: "0", role: "group", "aria-label": "Step view" },
    element(
      "div",
      { class: "controls" },
      ...moves.map(([name, , key, target]) => button(`${key} ${name}`, () => show(target()))),
      slider,
      position,
      button("Close", close),
    ),
    trail,
    said,
    element(
      "div",
      { class: "panes" },
      element("div", {}, program, printed),
      element("div", { class: "objects", tabindex: "0", role: "group", "aria-label": "Objects" }, canvas),
    ),
    listing,
    element("p", { class: "hint" }, `The arrow keys work too. Click a line to jump to it.${note}`),
  );
  view.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = moves.find(([, key]) => key === event.key);
    if (!move && event.key !== "Escape") return;
    // mdBook would turn the page.
    event.stopPropagation();
    event.preventDefault();
    if (move) show(move[3]());
    else close();
  });

  /** @type {(step: Step | undefined) => Picture[]} */
  const objectsOf = (step) => step?.objects.map((i) => trace.objects[i]) ?? [];

  /**
   * @param {number} wanted
   * @returns {void}
   */
  function show(wanted) {
    const earlier = objectsOf(steps[at]);
    at = Math.max(0, Math.min(last, wanted));
    const step = steps[at];
    slider.value = `${at}`;
    position.textContent = `${at + 1} of ${steps.length}`;
    const outer = steps[seek(-1, step.depth - 1)];
    trail.replaceChildren(...(outer ? sentence(`Inside: ${outer.text}`) : []));
    said.replaceChildren(...sentence(step.text));
    lines.forEach((line, i) => line.classList.toggle("current", i + 1 === step.line));
    centreOn(program, lines[step.line - 1]);
    printed.textContent = output.slice(0, step.printed);
    printed.scrollTop = printed.scrollHeight;
    drawPicture(canvas, objectsOf(step), earlier);
    showListing(listing, step, Object.hasOwn(listings, step.function) ? listings[step.function] : undefined);
  }

  return {
    view,
    begin: () => {
      show(0);
      view.focus({ preventScroll: true });
      view.scrollIntoView({ block: "nearest" });
    },
  };
}
