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
 * Code as a row for each line, coloured by mdBook's highlighter, which escapes it.
 * @param {string[]} lines
 * @param {string} language
 * @returns {HTMLElement[]}
 */
function colouredLines(lines, language) {
  /** @type {unknown} */
  let state;
  return lines.map((text) => {
    const coloured = Reflect.get(window, "hljs").highlight(language, `${text}\n`, true, state);
    state = coloured.top;
    const row = element("div");
    row.innerHTML = coloured.value.replace("\n", "");
    return row;
  });
}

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
  remark.replaceChildren(link, ...sentence(`. In CPython, \`${listing.cName}\` in ${listing.cFile}.`));
  code.replaceChildren(...rows);
  centreOn(code, current);
}

/**
 * @param {string} source
 * @param {string} output
 * @param {Trace} trace
 * @param {Record<string, Listing>} listings
 * @param {() => void} close
 * @returns {{view: HTMLElement, begin: () => void, waitAt: (place: string) => void}}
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
  const lines = colouredLines(source.trimEnd().split("\n"), "python").map((line, i) => {
    line.dataset.line = `${i + 1}`;
    // A click goes to the next time that the line is run, round to the start if need be.
    /** @type {(step: Step) => boolean} */
    const starts = (step) => step.line === i + 1 && !step.function;
    line.addEventListener("click", () => {
      const later = steps.findIndex((step, n) => n > at && starts(step));
      if (steps.some(starts)) show(later < 0 ? steps.findIndex(starts) : later);
    });
    return line;
  });
  const program = element("div", { class: "lines program" }, ...lines);
  const printed = element("div", { class: "lines printed", role: "log" });
  const canvas = element("div", { class: "picture" });
  const listing = element("div", { class: "lines listing" });
  const remark = element("span", { class: "counterpart" });
  const buttons = moves.map(([name, , key, target]) => button(`${key} ${name}`, () => show(target())));
  buttons[1].className = "primary";
  const note = trace.truncated ? ` The program was stopped after ${steps.length} steps.` : "";

  const view = element(
    "div",
    { class: "stepper", tabindex: "0", role: "group", "aria-label": "Step view" },
    element("div", { class: "controls" }, element("div", { class: "moves" }, ...buttons), slider, position, button("Close", close)),
    element("div", { class: "narration" }, trail, said),
    element(
      "div",
      { class: "panes" },
      pane("program", "Python", program),
      pane("printed", "Printed", printed),
      pane("listing", "The model", listing, remark),
      pane("objects", "Objects", element("div", { class: "objects" }, canvas)),
    ),
    element("p", { class: "hint" }, `The arrow keys work too. Click a line to jump to it.${note}`),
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
    if (document.activeElement?.matches(".pane > *")) view.focus({ preventScroll: true });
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
    showListing(listing, remark, step, Object.hasOwn(listings, step.function) ? listings[step.function] : undefined);
  }

  // The arrows are drawn to measure.
  new ResizeObserver(() => view.isConnected && show(at)).observe(program);

  return {
    view,
    waitAt: (place) => {
      show(steps.findIndex((step) => `${step.line} ${step.function}` === place));
      // It has not taken the focus, but → should step while it is in sight, and not turn the page.
      document.body.addEventListener("keydown", (event) => {
        const { top, bottom } = view.getBoundingClientRect();
        const inSight = bottom > 0 && top < innerHeight;
        if (inSight && event.target === document.body && /^Arrow(Left|Right)/.test(event.key)) onKey(event);
      });
    },
    begin: () => {
      show(0);
      view.focus({ preventScroll: true });
      view.scrollIntoView({ block: "nearest" });
    },
  };
}
