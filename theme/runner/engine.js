// Getting a run of a program: from the build if it is unedited, or else from an engine.
/* global SITE, loadScript */
/* exported receiveData, loadData, loadModule, startRun */

/**
 * @typedef {{line: number, time: number}} LineRun
 * @typedef {{mark: number} | {after: number} | {outside: number} | {run: LineRun}} Start
 * @typedef {{text: string, section: string, step: number | null, earlier: LineRun | null}} Reason
 * @typedef {{mark: number, place: string, reason: Reason}} Notable
 * @typedef {{depth: number, line: number, text: string, function: string, function_line: number,
 *   printed: number, objects: number[], mark?: number, time?: number, routine: boolean,
 *   answer?: Reason[]}} Step
 * @typedef {[name: string, target: string, id: number | null]} Row
 * @typedef {{id: number, names: string[], label: string, count: number | null,
 *   focus: boolean, fields: Row[], more?: Row[], unlisted?: number}} Picture
 * @typedef {{steps: Step[], objects: Picture[], truncated: boolean, has_library: boolean,
 *   start: number, previous: number | null, callers: number[], runs: number[], notable: Notable[],
 *   failure: {line: number, mark: number, step: number | null} | null}} Trace
 * @typedef {{ending: string, errors: string, trace: Trace | null}} RunReport
 * @typedef {{output: string, report: RunReport}} Run
 * @typedef {{output?: string, trace?: Trace, report?: RunReport}} RunMessage
 * @typedef {{source: string, traced: boolean, start?: Start, library?: boolean}} RunRequest
 * @typedef {(program: RunRequest,
 *   receive: (message: RunMessage) => void, signal: AbortSignal) => Promise<void>} Engine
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

/** How long a download may go without a byte, in milliseconds. */
const PATIENCE = 20_000;

/**
 * Waits for the next sign of life from a download.
 * @template T
 * @param {Promise<T>} progress
 * @returns {Promise<T>}
 */
function unlessStalled(progress) {
  return new Promise((resolve, reject) => {
    const stalled = "The download has stalled. Check your connection, and try again.";
    const failed = "Part of the runner could not be fetched. Check your connection, or start the book's server again.";
    const timer = setTimeout(() => reject(new Error(stalled)), PATIENCE);
    progress.then(resolve, () => reject(new Error(failed))).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {string} name An example's name, or "listings".
 * @returns {Promise<any>}
 */
async function loadData(name) {
  if (!receivedData.has(name)) await unlessStalled(loadScript(`vendor/steps/${name}.js`));
  return receivedData.get(name);
}

/**
 * @param {string} path From the book's front folder.
 * @returns {Promise<Blob | null>} Null if this copy of the book has no such file.
 */
async function downloadPart(path) {
  const request = new AbortController();
  try {
    const response = await unlessStalled(fetch(new URL(path, SITE), { signal: request.signal }));
    // Some hosts answer for a missing file with their front page.
    if (response.status === 404 || (response.ok && response.headers.get("Content-Type")?.includes("html"))) return null;
    if (!response.ok || !response.body) {
      throw new Error(`The book's host would not send the runner (HTTP ${response.status}). Try again later.`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    for (let next; !(next = await unlessStalled(reader.read())).done; ) chunks.push(next.value);
    return new Blob(chunks, { type: path.endsWith(".js") ? "text/javascript" : "" });
  } catch (error) {
    request.abort();
    throw error;
  }
}

/**
 * Runs a program in a worker of its own, so that stopping it is only ending the worker.
 * @returns {Promise<Engine | "unavailable">}
 */
async function engineInPage() {
  // The browser would fetch a worker's script itself, but would never give up on it.
  const [code, script] = await Promise.all(["vendor/lab.wasm", "lab/worker.js"].map(downloadPart));
  if (!code || !script) return "unavailable";
  // Compiling it as a stream would need the host to know WebAssembly's media type.
  const module = await WebAssembly.compile(await code.arrayBuffer()).catch(() => {
    throw new Error("The runner arrived damaged, or this browser cannot run it. Try again.");
  });
  const address = URL.createObjectURL(script);
  return async (program, receive, signal) => {
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ report: bareReport("crashed") });
    signal.addEventListener("abort", () => worker.terminate());
    worker.postMessage({ module, site: `${SITE}`, patience: PATIENCE, ...program });
  };
}

/**
 * Has the book's own server run a program. It stops the program when we hang up.
 * @param {string} address
 * @returns {Engine}
 */
function engineOnServer(address) {
  /** @type {() => never} */
  const lost = () => {
    throw new Error("The book's server is not answering. Start it again with `cargo xtask serve`.");
  };
  return async (program, receive, signal) => {
    const response = await fetch(address, { method: "POST", body: JSON.stringify(program), signal }).catch(lost);
    if (!response.ok || !response.body) throw new Error(await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const { value = lost() } = await reader.read().catch(lost);
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter(Boolean)) receive(JSON.parse(line));
    }
  };
}

/** @type {Promise<Engine | string> | null} */
let loadingEngine = null;

/**
 * Fetches whatever it takes to run a program. If that fails, the error is worded for the
 * reader, and the next call tries again.
 * @returns {Promise<Engine | string>} Or else the ending that says why there is none.
 */
async function loadModule() {
  if (location.protocol === "file:") return "unavailable";
  // `cargo xtask serve` adds this to its pages for as long as it has no module.
  const server = document.querySelector("meta[name=runner]")?.getAttribute("content");
  if (server) return engineOnServer(server);
  loadingEngine ??= engineInPage().catch((error) => {
    loadingEngine = null;
    throw error;
  });
  return loadingEngine;
}

/** @type {(ending: string) => RunReport} */
const bareReport = (ending) => ({ ending, errors: "", trace: null });

/**
 * If the program cannot be run, or reaches a limit on time or memory, `finished` is
 * rejected with an error that is worded for the reader. But once a trace is full, the report
 * has it however the run ends.
 * @param {RunRequest} program
 * @param {(text: string) => void} onOutput
 * @param {() => void} [onFull]
 * @returns {{finished: Promise<RunReport>, stop: () => void}}
 */
function startRun(program, onOutput, onFull) {
  /** @type {Trace | null} */
  let full = null;
  const run = new AbortController();
  /** @type {(message: RunMessage) => void} */
  let receive = () => {};
  /** @type {Promise<RunReport>} */
  const finished = new Promise((resolve, reject) => {
    receive = ({ output, trace, report }) => {
      if (run.signal.aborted) return;
      if (trace) {
        full = trace;
        return onFull?.();
      }
      if (!report) return onOutput(output ?? "");
      if (report.ending === "failed" && !full) reject(new Error(report.errors));
      else resolve({ ...report, trace: report.trace ?? full });
      run.abort();
    };
    loadModule()
      .then((engine) => {
        if (typeof engine === "string") return receive({ report: bareReport(engine) });
        if (!run.signal.aborted) return engine(program, receive, run.signal);
      })
      .catch(reject);
  });
  return { finished, stop: () => receive({ report: bareReport("stopped") }) };
}
