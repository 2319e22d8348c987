// Runs one program, away from the page, in a new instance of the module.

/**
 * Fetches something that the program turns out to need, while it waits. If that cannot be
 * done, the run is over.
 * @param {string} name One of the generated files.
 * @param {{site: string, patience: number}} from
 * @returns {ArrayBuffer}
 */
function download(name, { site, patience }) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`vendor/${name}`, site), false);
  request.responseType = "arraybuffer";
  // It shows no progress, so this has to be time enough for the whole file.
  request.timeout = 3 * patience;
  try {
    request.send();
    // Some hosts answer for a missing file with their front page.
    const isPage = request.getResponseHeader("Content-Type")?.includes("html");
    if (request.status !== 200 || isPage) throw new Error(`HTTP ${request.status}`);
    return request.response;
  } catch (error) {
    const errors = `This program needs ${name}, which could not be fetched. Check your connection, and try again.`;
    postMessage({ report: { ending: "failed", errors, trace: null } });
    throw error;
  }
}

/**
 * @param {ArrayBuffer} code The module that knows the names of characters.
 * @returns {(name: Uint8Array) => number}
 */
function characterFinder(code) {
  /** @type {Uint8Array} */
  let wanted;
  /** @type {(start: number) => void} */
  const read_name = (start) => new Uint8Array(memory.buffer).set(wanted, start >>> 0);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { page: { read_name } });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return (name) => {
    wanted = name;
    return /** @type {Function} */ (exports.character)(name.length);
  };
}

/** A call with these arguments takes a quarter of a megabyte of stack. */
const MANY = new Array(32_768).fill(0);

/**
 * Whether a call can have that much. No browser says how much stack is left.
 * @returns {boolean}
 */
function hasStackToSpare() {
  try {
    Reflect.apply(Boolean, null, MANY);
    return true;
  } catch {
    return false;
  }
}

/** The kinds of place at which a trace can start, as the module numbers them. */
const STARTS = ["beginning", "mark", "after", "outside", "run"];

self.onmessage = async (/** @type {MessageEvent} */ event) => {
  const { module, source, traced, specialised = true, library: showsLibrary = false } = event.data;
  const decoder = new TextDecoder();
  /** @type {WebAssembly.Memory} */
  let memory;
  /** @type {Function} */
  let resume;
  /** @type {((name: Uint8Array) => number) | undefined} */
  let findCharacter;
  /** @type {Record<string, string> | undefined} */
  let library;
  /** @type {Uint8Array} */
  let offered;
  /** @type {(text: string) => number} */
  const offer = (text) => (offered = new TextEncoder().encode(text)).length;
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length);
  /** @type {(data: AllowSharedBufferSource) => string} */
  const text = (data) => new TextDecoder().decode(data);
  // A "promising" function runs at once, like any other, but on a stack of its own.
  const promising = Reflect.get(WebAssembly, "promising");

  /** @type {Record<string, (start: number, length: number) => unknown>} */
  const page = {
    read_offered: (start) => bytes(start, offered.length).set(offered),
    offer_library_file: (start, length) => {
      library ??= JSON.parse(text(download("library.json", event.data)));
      const file = library?.[text(bytes(start, length))];
      if (file === undefined) throw new Error("library.json is not of this version of the book");
      return offer(file);
    },
    character_named: (start, length) => {
      findCharacter ??= characterFinder(download("character_names.wasm", event.data));
      return findCharacter(bytes(start, length));
    },
    offer_normal_form: (start, length) => offer(text(bytes(start, length)).normalize("NFKC")),
    on_new_stack: (task) => resume(task),
    has_stack_to_spare: () => Boolean(promising) || hasStackToSpare(),
    wall_clock: () => Date.now() / 1000,
    steady_clock: () => performance.now() / 1000,
    write_output: (start, length) =>
      postMessage({ output: decoder.decode(bytes(start, length), { stream: true }) }),
    write_trace: (start, length) => postMessage({ trace: JSON.parse(text(bytes(start, length))) }),
    write_report: (start, length) => postMessage({ report: JSON.parse(text(bytes(start, length))) }),
  };
  try {
    const { exports } = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), { page });
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    resume = promising?.(exports.resume) ?? exports.resume;
    const [kind, place] = Object.entries(event.data.start ?? {})[0] ?? ["beginning", 0];
    const from = [STARTS.indexOf(kind), BigInt(place.time ?? place), place.line ?? 0];
    /** @type {Function} */ (exports.run)(offer(source), traced, specialised, showsLibrary, ...from);
  } catch (error) {
    postMessage({ report: { ending: "crashed", errors: `${error}\n`, trace: null } });
  }
};
