// The runs of one workbench: starting and stopping them, and showing what came of the last.
/* global element, button, sentence, loadData, loadModule, startRun, createStepper */
/* global createOutput, failingLine */
/* exported createRuns */

const EDITING_IS_OFF =
  location.protocol === "file:"
    ? "Editing is off, because a browser will not run the model from a file on disk. " +
      "Serve this folder, for example with `python3 -m http.server`."
    : "Editing is off, because this copy of the book has no WebAssembly runner. " +
      "To edit, get the code and run `cargo xtask serve`.";

const NO_OTHER_PARTS =
  "To get there the program has to be run again, which this copy of the book cannot do. " +
  (location.protocol === "file:" ? "Serve this folder, for example with `python3 -m http.server`." : "Get the code and run `cargo xtask serve`.");

/** @type {Record<string, string>} */
const ENDINGS = {
  finished: "The model ran it to the end.",
  raised: "It ended with an error.",
  unsupported: "The model cannot run this program.",
  interrupted: "It was stopped, because it had printed 100,000 bytes.",
  stopped: "Stopped.",
  failed: "It was stopped at a limit.",
  crashed: "The runner ran out of stack, or crashed. Your program is still here.",
  unavailable: EDITING_IS_OFF,
};

/**
 * @typedef {object} Runs
 * @property {Record<"run" | "step" | "stop", HTMLButtonElement>} buttons
 * @property {HTMLElement} status
 * @property {HTMLElement} root The output and the step view.
 * @property {(text: string) => void} say
 * @property {() => Promise<void>} prepare Fetches the runner, or says why it cannot.
 * @property {() => Promise<void>} run
 * @property {(place?: string) => Promise<void>} stepThrough The page may give a place to wait at.
 * @property {() => void} markIfStale
 * @property {() => void} clear
 */

/**
 * @param {Editor} editor
 * @param {(source: string) => Promise<Run> | null} recordedRun The build's run, if it has one.
 * @returns {Runs}
 */
function createRuns(editor, recordedRun) {
  const status = element("span", { role: "status" });
  const staleNote = element("p", { class: "stale-note", "aria-live": "polite" });
  const output = createOutput();
  const stage = element("div");
  const root = element("div", { class: "outcome" }, staleNote, output.root, stage);
  const buttons = {
    run: button("Run", run, "Ctrl+Enter"),
    step: button("Step", () => stepThrough()),
    stop: button("Stop", () => latest?.stop?.()),
  };
  /** @type {{source: string, stop?: () => void} | null} */
  let latest = null;

  /** @type {(text: string) => void} */
  const say = (text) => status.replaceChildren(...sentence(text));

  /** @returns {void} */
  function hideStop() {
    if (document.activeElement === buttons.stop) buttons.run.focus({ preventScroll: true });
    buttons.stop.disabled = true;
  }

  /** @returns {void} */
  function markIfStale() {
    const changed = latest !== null && latest.source !== editor.field.value;
    const what = stage.firstChild ? "These steps are" : output.root.textContent && "This output is";
    const note = changed && what ? `${what} from before your last change.` : "";
    if (staleNote.textContent !== note) staleNote.textContent = note;
    root.classList.toggle("stale", note !== "");
    if (changed && buttons.stop.disabled) say("");
  }

  /** @returns {void} */
  function clear() {
    latest?.stop?.();
    latest = null;
    hideStop();
    stage.replaceChildren();
    output.show("", "");
    editor.markFailure(null);
    say("");
    markIfStale();
  }

  /**
   * @param {NonNullable<typeof latest>} ours
   * @param {boolean} traced
   * @returns {Promise<Run>}
   */
  async function execute(ours, traced) {
    say("Running…");
    buttons.stop.disabled = false;
    let printed = "";
    /** @type {(text: string) => void} */
    const print = (text) => {
      printed += text;
      if (latest === ours) output.print(text);
    };
    const offerSteps = () => latest === ours && say("Running… To see its steps without waiting for the end, press Stop.");
    const { finished, stop } = startRun({ source: ours.source, traced }, print, offerSteps);
    ours.stop = stop;
    const report = await finished;
    const recorded = report.ending === "unavailable" && (await recordedRun(ours.source));
    return recorded || { output: printed, report };
  }

  /**
   * Runs a program again, for another part of its steps.
   * @param {NonNullable<typeof latest>} ours
   * @param {Start} start
   * @param {boolean} library
   * @param {boolean} [toTheEnd] Whether to let it go on once the part is full.
   * @returns {Promise<RunPart>}
   */
  async function recordPart(ours, start, library, toTheEnd) {
    let printed = "";
    const program = { source: ours.source, traced: true, start, library };
    const { finished, stop } = startRun(program, (text) => (printed += text), () => toTheEnd || stop());
    ours.stop = stop;
    buttons.stop.disabled = false;
    const { ending, trace } = await finished.finally(() => latest === ours && hideStop());
    if (trace?.steps.length) return { trace, output: printed, library };
    if (ending === "unavailable") throw new Error(NO_OTHER_PARTS);
    throw new Error(trace ? "The program was run again to get there, but this time it never did." : ENDINGS[ending]);
  }

  /**
   * Shows what comes of some work on the program, unless other work has taken its place.
   * @template Result
   * @param {(ours: NonNullable<typeof latest>) => Promise<Result>} work
   * @param {(result: Result, source: string) => void} show
   * @returns {Promise<void>}
   */
  async function attempt(work, show) {
    clear();
    const ours = (latest = { source: editor.field.value });
    try {
      const result = await work(ours);
      if (latest === ours) show(result, ours.source);
    } catch (error) {
      if (latest === ours) say(/** @type {Error} */ (error).message);
    }
    if (latest !== ours) return;
    latest.stop?.();
    markIfStale();
    hideStop();
  }

  /** @type {(result: Run, source: string) => void} */
  const showEnding = ({ output: printed, report }, source) => {
    output.show(printed, report.errors);
    say(ENDINGS[report.ending]);
    const line = source === editor.field.value && !editor.field.hidden ? failingLine(report) : null;
    editor.markFailure(line);
    if (line) status.append(" ", button(`Go to line ${line}`, () => editor.goTo(line)));
  };

  /** @returns {Promise<void>} */
  function run() {
    return attempt(
      (ours) => execute(ours, false),
      (result, source) => {
        showEnding(result, source);
        output.reveal();
      },
    );
  }

  /** @returns {void} */
  function closeStepper() {
    latest?.stop?.();
    stage.replaceChildren();
    markIfStale();
    buttons.step.focus();
  }

  /**
   * @param {string} [place]
   * @returns {Promise<void>}
   */
  function stepThrough(place) {
    return attempt(
      (ours) => Promise.all([recordedRun(ours.source) ?? execute(ours, true), loadData("listings")]),
      ([result, listings], source) => {
        const { trace, errors } = result.report;
        showEnding(result, source);
        if (!trace?.steps.length) return output.reveal();
        // The step view shows the output as it appears, so leave only any error.
        output.show("", errors);
        if (!errors) say("");
        const ours = /** @type {NonNullable<typeof latest>} */ (latest);
        const stepper = createStepper(source, result, listings, closeStepper, (...part) => recordPart(ours, ...part));
        stage.replaceChildren(stepper.view);
        if (place) stepper.waitAt(place);
        else stepper.begin();
      },
    );
  }

  /** @returns {Promise<void>} */
  async function prepare() {
    try {
      const module = await loadModule();
      if (typeof module === "string") say(ENDINGS[module]);
    } catch (error) {
      say(/** @type {Error} */ (error).message);
    }
  }

  clear();
  return { buttons, status, root, say, prepare, run, stepThrough, markIfStale, clear };
}
