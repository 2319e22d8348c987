// Runs one program, away from the page, in a new instance of the module.
self.onmessage = async (/** @type {MessageEvent} */ event) => {
  const { module, source, traced } = event.data;
  const program = new TextEncoder().encode(source);
  const decoder = new TextDecoder();
  /** @type {WebAssembly.Memory} */
  let memory;
  /** @type {Function} */
  let resume;
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length);

  /** @type {Record<string, (start: number, length: number) => void>} */
  const page = {
    read_program: (start) => bytes(start, program.length).set(program),
    on_new_stack: (task) => resume(task),
    write_output: (start, length) =>
      postMessage({ output: decoder.decode(bytes(start, length), { stream: true }) }),
    write_report: (start, length) =>
      postMessage({ report: JSON.parse(new TextDecoder().decode(bytes(start, length))) }),
  };
  try {
    const { exports } = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), { page });
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    // A "promising" function runs at once, like any other, but on a stack of its own.
    const promising = Reflect.get(WebAssembly, "promising") ?? ((/** @type {Function} */ f) => f);
    resume = promising(exports.resume);
    /** @type {Function} */ (exports.run)(program.length, traced);
  } catch (error) {
    postMessage({ report: { ending: "crashed", errors: `${error}\n`, trace: null } });
  }
};
