// The step view: one decision at a time, beside the line and the listing that make it.
/* global SITE, element, button, sentence, createPicture, colouredLines, centreOn, errorText */
/* global createProgramPane, createTimeChooser, createMoves, runAt, isCutShort, answerItems, unusualBefore */
/* exported createStepper */

/**
 * @typedef {{file: string, page: string, cName?: string, cFile?: string, isLearners?: boolean,
 *   runs: [number, string[]][]}} Listing Each run of lines comes with the number of its first.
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
  const rows = colouredLines(listing.runs.flatMap(([, lines]) => lines), "rust");
  const numbers = listing.runs.flatMap(([first, lines]) => lines.map((_, i) => first + i));
  const current = rows[numbers.indexOf(step.function_line)];
  current?.classList.add("current");
  const link = element("a", { href: new URL(listing.page, SITE).href }, listing.file);
  const twin = listing.cName ? ` In CPython, \`${listing.cName}\` in ${listing.cFile}.` : "";
  remark.replaceChildren(link, ...sentence(`.${twin}`));
  code.replaceChildren(...rows);
  centreOn(code, current);
}

/**
 * @param {RunReport} report
 * @returns {string} How the whole run comes out.
 */
function endingOf({ ending, trace }) {
  const where = trace?.failure ? ` on line ${trace.failure.line}` : "";
  /** @type {Record<string, string>} */
  const endings = {
    finished: "The program runs to its end.",
    raised: where ? `An error${where} ends the program.` : "The program exits, and reports a failure.",
    unsupported: `The program is stopped${where}, because it needs something that the model lacks.`,
    interrupted: `The program is stopped${where}, because it has printed 100,000 bytes.`,
  };
  return endings[ending] ?? "The program was stopped before it had ended.";
}

const CUT_SHORT = "This line runs for a long time, and these reasons come from its start. Go over it and back a step to see how it ends.";

const UNUSUAL = "Unusual so far, which may or may not bear on this line";

const DIFFERS = "The program was run again to get here, and printed something else. It may depend on an address or the clock.";

/** The reader's choice, which holds for each view that is opened on this page. */
let showsRoutine = false;

/**
 * @param {string} source
 * @param {Run} run One that has steps.
 * @param {Record<string, Listing>} listings
 * @param {() => void} close
 * @param {Recorder} record Runs the program again, for another part of its steps.
 * @returns {{view: HTMLElement, begin: () => void, waitAt: (place: string) => void}}
 */
function createStepper(source, { output, report }, listings, close, record) {
  const whole = /** @type {Trace} */ (report.trace);
  const first = { trace: whole, output, library: false };
  /** @type {Spot} */
  let spot = { part: first, at: 0 };
  /** @type {Spot[]} The answers from which the reader has followed a way, latest last. */
  let left = [];
  /** @type {number[]} The steps that the slider goes through. */
  let unfolded = [];

  /** @type {(step: Step) => Listing | undefined} */
  const listingOf = (step) => (Object.hasOwn(listings, step.function) ? listings[step.function] : undefined);
  /** @type {(step: Step) => boolean} */
  const isRoutine = (step) => step.routine && !listingOf(step)?.isLearners;
  /** @type {(step: Step) => boolean} */
  const isFolded = (step) => !routine.checked && isRoutine(step);
  /** @type {(line: number) => number} */
  const runsOf = (line) => whole.runs[line - 1] ?? 0;
  const moves = createMoves(first, record, isFolded);
  /** @type {[string, string, string, Move][]} */
  const keys = [
    ["Back", "ArrowLeft", "←", moves.back],
    ["Into", "ArrowRight", "→", moves.into],
    ["Over", "ArrowDown", "↓", moves.over],
    ["Back over", "ArrowUp", "↑", moves.backOver],
    ["Out", "Backspace", "⌫", moves.out],
  ];

  const buttons = keys.map(([name, , key, move]) => button(`${key} ${name}`, () => go(move)));
  buttons[1].className = "primary";
  const slider = element("input", { type: "range", min: "0", "aria-label": "Step" });
  slider.addEventListener("input", () => go(async ({ part }) => ({ part, at: unfolded[slider.valueAsNumber] })));
  const position = element("span", { class: "position" });
  const toError = whole.failure ? [button(report.ending === "raised" ? "Go to the error" : "Go to where it stops", () => jump(moves.toError))] : [];
  const door = button("", () => go(moves.acrossLibrary));
  const routine = Object.assign(element("input", { type: "checkbox" }), { checked: showsRoutine });
  routine.addEventListener("change", () => {
    showsRoutine = routine.checked;
    show(spot);
  });
  const routineCount = element("span");

  const trail = element("p", { class: "trail" });
  const said = element("p", { class: "said", "aria-live": "polite" });
  const wayBack = button("", () => go(async () => left.pop() ?? spot));
  const aside = element("p", { class: "aside", "aria-live": "polite" });

  const program = createProgramPane(source, whole.runs, whole.failure?.line, (line) => {
    left = [];
    go((from) => moves.toLine(from, line, runsOf(line)));
  });
  const isCountFinal = !["stopped", "failed", "crashed"].includes(report.ending);
  const times = createTimeChooser(isCountFinal, (run) => go((from) => moves.toRun(from, run)));
  const printed = element("div", { class: "lines printed", role: "log" });
  const picture = createPicture();
  const listing = element("div", { class: "lines listing" });
  const remark = element("span", { class: "counterpart" });
  const listingPane = pane("listing", "The model", listing, remark);
  const answer = element("div", { class: "answer", "aria-live": "polite" });
  const answerPane = pane("listing", "Why", answer);
  const extent = whole.truncated ? " The run is long, so its steps come a part at a time." : "";

  const view = element(
    "div",
    { class: "stepper", tabindex: "0", role: "group", "aria-label": "Step view" },
    element(
      "div",
      { class: "deck" },
      element("div", { class: "controls" }, element("div", { class: "moves" }, ...buttons), slider, position, button("Close", close)),
      element("div", { class: "narration" }, element("div", {}, trail, said, aside), wayBack),
    ),
    element(
      "div",
      { class: "panes" },
      pane("program", "Python", program.root, ...(whole.runs.some((count) => count > 1) ? [times.root] : [])),
      answerPane,
      listingPane,
      pane("objects", "Objects", element("div", { class: "objects" }, picture.root)),
      pane("printed", "Printed", printed),
    ),
    element(
      "div",
      { class: "foot" },
      element("p", {}, element("span", { class: "ending" }, endingOf(report), extent), " Click a line to see what decides it. The arrow keys work too."),
      ...toError,
      door,
      element("label", {}, routine, " Show routine steps ", routineCount),
    ),
  );

  /** @type {(event: KeyboardEvent) => void} */
  const onKey = (event) => {
    // A pane that has the focus is scrolled by the arrows, and a number is edited with them.
    if (/** @type {Element} */ (event.target).matches(".pane > *, .times input") && event.key !== "Escape") return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = keys.find(([, key]) => key === event.key);
    if (!move && event.key !== "Escape") return;
    // mdBook would turn the page.
    event.stopPropagation();
    event.preventDefault();
    if (move) go(move[3]);
    else close();
  };
  view.addEventListener("keydown", onKey);
  view.addEventListener("click", () => {
    if (document.activeElement?.matches(".pane > *, [data-line]")) view.focus({ preventScroll: true });
  });

  /**
   * Makes a move, unless the program is still being run for the last one.
   * @param {Move} move
   * @returns {Promise<void>}
   */
  async function go(move) {
    if (view.classList.contains("waiting")) return;
    view.classList.add("waiting");
    const notice = setTimeout(() => aside.replaceChildren("Running the program again, to get there…"), 300);
    try {
      const arrival = await move(spot);
      const [shorter, longer] = [output, arrival.part.output].sort((a, b) => a.length - b.length);
      aside.replaceChildren(arrival.part === spot.part || longer.startsWith(shorter) ? "" : DIFFERS);
      show(arrival);
    } catch (error) {
      show(spot);
      aside.replaceChildren(...sentence(/** @type {Error} */ (error).message));
    } finally {
      clearTimeout(notice);
      view.classList.remove("waiting");
    }
  }

  /** @type {(move: Move) => Promise<void>} On a phone, the button for it may be far below the program. */
  const jump = (move) => go(move).then(() => program.root.parentElement?.scrollIntoView({ block: "nearest" }));

  /** @type {(move: Move) => Promise<void>} */
  const leaveAnswer = (move) =>
    jump(async (from) => {
      const arrival = await move(from);
      left = [...left.slice(-9), from];
      return arrival;
    });
  const ways = {
    step: (/** @type {number} */ at) => leaveAnswer(async ({ part }) => ({ part, at })),
    run: (/** @type {LineRun} */ run) => leaveAnswer((from) => moves.toRun(from, run)),
  };

  /** @type {(spot: Spot) => Picture[]} */
  const objectsAt = ({ part: { trace }, at }) => trace.steps[at].objects.map((i) => trace.objects[i]);

  /** @returns {void} */
  function showControls() {
    const { steps, truncated, start, has_library } = spot.part.trace;
    // A routine step is shown if it has been asked for by name.
    unfolded = [...steps.keys()].filter((i) => i === spot.at || !isFolded(steps[i]));
    const place = unfolded.indexOf(spot.at);
    position.textContent = `${place + 1} of ${unfolded.length}${truncated || start > 1 ? " in this part" : ""}`;
    Object.assign(slider, { max: `${unfolded.length - 1}`, value: `${place}`, ariaValueText: position.textContent });
    routineCount.textContent = `(${steps.filter(isRoutine).length})`;
    door.textContent = spot.part.library ? "Leave the library" : "Go into the library";
    door.hidden = !spot.part.library && !has_library && !whole.has_library;
    door.disabled = !spot.part.library && steps[spot.at].line === 0;
    const origin = left.at(-1);
    wayBack.hidden = !origin;
    if (origin) wayBack.textContent = `Return to line ${origin.part.trace.steps[origin.at].line}`;
  }

  /** @returns {string} What the step is inside. That may have begun in an earlier part. */
  function surroundings() {
    const { steps, callers } = spot.part.trace;
    const { depth } = steps[spot.at];
    const outer = steps.findLast((step, i) => i < spot.at && step.depth < depth);
    if (outer) return `Inside: ${outer.text}`;
    const isInSameCall = callers.length && steps.slice(0, spot.at + 1).every((step) => step.depth >= steps[0].depth);
    return isInSameCall ? `Called from line ${callers.slice(0, 9).join(", from line ")}` : "";
  }

  /**
   * @param {Spot} wanted
   * @returns {void}
   */
  function show(wanted) {
    const focused = document.activeElement;
    // Each part numbers its objects afresh.
    const earlier = wanted.part === spot.part ? objectsAt(spot) : [];
    spot = wanted;
    if (left.at(-1)?.part === spot.part && left.at(-1)?.at === spot.at) left.pop();
    const { trace, output: text } = spot.part;
    const step = trace.steps[spot.at];
    showControls();
    trail.replaceChildren(...sentence(surroundings()));
    said.replaceChildren(...sentence(step.text));
    times.show(step.line, runAt(spot)?.time, runsOf(step.line));
    program.markCurrent(step.line);
    // Nothing comes after the last step, so it shows whatever is still to be printed.
    const isLast = !trace.truncated && spot.at === unfolded.at(-1);
    printed.replaceChildren(...(isLast ? [text, ...errorText(report.errors)] : [text.slice(0, step.printed)]));
    printed.normalize();
    printed.scrollTop = printed.scrollHeight;
    picture.draw(objectsAt(spot), earlier);
    // Going into the library numbers the marks afresh.
    const unusual = unusualBefore(step, [...(spot.part.library ? [] : whole.notable), ...trace.notable]);
    listingPane.hidden = Boolean(step.answer ?? unusual.length);
    answerPane.hidden = !listingPane.hidden;
    answer.replaceChildren(...answerItems(step.answer ?? [], spot.at, ways, runsOf));
    if (isCutShort(spot)) answer.append(element("p", { class: "caveat" }, CUT_SHORT));
    if (unusual.length) answer.append(element("p", { class: "unusual" }, UNUSUAL), ...answerItems(unusual, spot.at, ways, runsOf));
    answer.scrollTop = 0;
    showListing(listing, remark, step, listingOf(step));
    // Whatever had the focus may have gone.
    const isLost = focused && (!focused.isConnected || (view.contains(focused) && focused.closest("[hidden], .once, :disabled")));
    if (isLost) view.focus({ preventScroll: true });
  }

  // The arrows are drawn to measure.
  new ResizeObserver(() => view.isConnected && show(spot)).observe(program.root);

  return {
    view,
    waitAt: (place) => {
      const at = whole.steps.findIndex((step) => `${step.line} ${step.function}` === place);
      show({ part: first, at: Math.max(0, at) });
    },
    begin: () => {
      show(spot);
      view.focus({ preventScroll: true });
      view.scrollIntoView({ block: "nearest" });
    },
  };
}
