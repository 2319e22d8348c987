// Getting a run of a program: from the build if it is unedited, or else from the module.
/* global SITE, loadScript */
/* exported receiveData, loadData, loadModule, startRun, EDITING_IS_OFF */

/**
 * @typedef {{depth: number, line: number, text: string, function: string,
 *   function_line: number, printed: number, objects: number[]}} Step
 * @typedef {{id: number, names: string[], label: string, count: number | null,
 *   focus: boolean, fields: [string, string, number | null][]}} Picture
 * @typedef {{steps: Step[], objects: Picture[], truncated: boolean}} Trace
 * @typedef {{ending: string, errors: string, trace: Trace | null}} RunReport
 * @typedef {{output: string, report: RunReport}} Run
 */

const EDITING_IS_OFF =
  location.protocol === "file:"
    ? "Editing is off, because a browser will not run the model from a file on disk. " +
      "Serve this folder, for example with `python3 -m http.server`."
    : "Editing is off, because this copy of the book has no WebAssembly runner. " +
      "To turn it on, run `rustup target add wasm32-unknown-unknown` and then " +
      "`cargo xtask serve`, which builds it in about a minute.";

/** @type {Map<string, unknown>} */
const receivedData = new Map();

/**
 * Called by the scripts that the build writes.
 * @param {string} name
 * @param {unknown} data
 * @returns {void}
 */
function receiveData(name, data) {
  receivedData.set(name, data);
}

/**
 * @param {string} name An example's name, or "listings".
 * @returns {Promise<any>}
 */
async function loadData(name) {
  if (!receivedData.has(name)) await loadScript(`vendor/steps/${name}.js`);
  return receivedData.get(name);
}

/** @type {Promise<WebAssembly.Module | null> | null} */
let loadingModule = null;

/** @returns {Promise<WebAssembly.Module | null>} Null if editing is off. */
function loadModule() {
  // Compiling it as a stream would need the host to know WebAssembly's media type.
  loadingModule ??= fetch(new URL("vendor/lab.wasm", SITE))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => (loadingModule = null));
  return loadingModule;
}

/**
 * Runs a program in a worker of its own, so that stopping it is only ending the worker.
 * @param {string} source
 * @param {boolean} traced
 * @param {(text: string) => void} onOutput
 * @returns {{finished: Promise<RunReport>, stop: () => void}}
 */
function startRun(source, traced, onOutput) {
  /** @type {(report: RunReport) => void} */
  let finish = () => {};
  /** @type {Promise<RunReport>} */
  const finished = new Promise((resolve) => (finish = resolve));
  /** @type {(ending: string) => void} */
  const end = (ending) => finish({ ending, errors: "", trace: null });
  if (location.protocol === "file:") {
    end("unavailable");
    return { finished, stop: () => {} };
  }
  const worker = new Worker(new URL("lab/worker.js", SITE));
  worker.onmessage = ({ data }) => (data.report ? finish(data.report) : onOutput(data.output));
  worker.onerror = () => end("crashed");
  finished.then(() => {
    worker.onmessage = null;
    worker.terminate();
  });
  loadModule().then((module) =>
    module ? worker.postMessage({ module, source, traced }) : end("unavailable"),
  );
  return { finished, stop: () => end("stopped") };
}
