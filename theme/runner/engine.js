// Getting a run of a program: from the build if it is unedited, or else from the module.
/* global SITE, loadScript */
/* exported receiveData, loadData, loadModule, startRun */

/**
 * @typedef {{depth: number, line: number, text: string, function: string,
 *   function_line: number, printed: number, objects: number[]}} Step
 * @typedef {{id: number, names: string[], label: string, count: number | null,
 *   focus: boolean, fields: [string, string, number | null][]}} Picture
 * @typedef {{steps: Step[], objects: Picture[], truncated: boolean}} Trace
 * @typedef {{ending: string, errors: string, trace: Trace | null}} RunReport
 * @typedef {{output: string, report: RunReport}} Run
 */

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

/** @type {Promise<WebAssembly.Module | string> | null} */
let loadingModule = null;

/** @returns {Promise<WebAssembly.Module | string>} Or else the ending that says why not. */
function loadModule() {
  if (location.protocol === "file:") return Promise.resolve("unavailable");
  // Compiling it as a stream would need the host to know WebAssembly's media type.
  loadingModule ??= fetch(new URL("vendor/lab.wasm", SITE))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      loadingModule = null;
      // A host that has no module answers with something else.
      return error instanceof WebAssembly.CompileError ? "unavailable" : "unreachable";
    });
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
  // A script that could not be fetched gives a bare event.
  worker.onerror = (event) => end(event instanceof ErrorEvent ? "crashed" : "unreachable");
  finished.then(() => {
    worker.onmessage = null;
    worker.terminate();
  });
  loadModule().then((module) =>
    typeof module === "string" ? end(module) : worker.postMessage({ module, source, traced }),
  );
  return { finished, stop: () => end("stopped") };
}
