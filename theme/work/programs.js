// The reader's programs. An id is `page:EXAMPLE` for an edit made in a page, `lab:EXAMPLE`
// for one made in the Lab, or `own:` and some digits for a program that they can name.
/* global SITE, element, cleanProgram, workStore */
/* exported fingerprint, newProgramId, isOwnProgram, freeProgramName, adoptProgram */
/* exported discardProgram, restoreProgram, programAddress, labLink, programLink */

/**
 * Sixteen digits that stand for a text: its 64-bit FNV-1a hash.
 * @param {string} text
 * @returns {string}
 */
function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** @returns {string} */
function newProgramId() {
  return `own:${fingerprint(`${Date.now()} ${Math.random()}`)}`;
}

/**
 * @param {string} id
 * @returns {boolean}
 */
function isOwnProgram(id) {
  return id.startsWith("own:");
}

/**
 * @param {string} wanted
 * @returns {string} That name, with a number after it if a program has it already.
 */
function freeProgramName(wanted) {
  const taken = new Set(workStore.list("program").map(([, { name }]) => name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}

/**
 * Keeps a program from elsewhere: under its id if that is free, and otherwise beside the
 * program that has it. Doing so twice adds nothing.
 * @param {string} id
 * @param {Program} program
 * @returns {string} Where it is now.
 */
function adoptProgram(id, { name, text, original, changed }) {
  const clean = cleanProgram(text);
  const there = workStore.read("program", id);
  if (there && cleanProgram(there.text) === clean) return id;
  if (there) return adoptProgram(`own:${fingerprint(`${id} ${clean}`)}`, { name, text, original, changed });
  const record = { name: freeProgramName(name), text: clean, original: original && cleanProgram(original), changed };
  workStore.write("program", id, record);
  return id;
}

/**
 * @param {string} id
 * @returns {string} Its key among the discarded.
 */
function discardProgram(id) {
  const program = workStore.read("program", id);
  const key = newProgramId();
  if (program) workStore.write("discarded", key, { ...program, id, changed: Date.now() });
  workStore.remove("program", id);
  return key;
}

/**
 * @param {string} key
 * @param {Records["discarded"]} program
 * @returns {string} Its id.
 */
function restoreProgram(key, program) {
  const id = adoptProgram(program.id, { ...program, changed: Date.now() });
  workStore.remove("discarded", key);
  return id;
}

/**
 * @param {string} id
 * @returns {string} What follows the `#` in the Lab's address for it.
 */
function programAddress(id) {
  const escaped = encodeURIComponent(id).replace(/%2F|%3A/g, decodeURIComponent);
  return id.startsWith("lab:") ? escaped.replace("lab:", "example=") : `open=${escaped}`;
}

/**
 * @param {string} address
 * @param {string} text
 * @returns {HTMLElement}
 */
function labLink(address, text) {
  // A host may know the Lab by another path, and a link within it must not load it again.
  const page = document.getElementById("lab") ? "" : new URL("lab/index.html", SITE).href;
  return element("a", { href: `${page}#${address}` }, text);
}

/**
 * @param {string} id
 * @param {string} name
 * @returns {HTMLElement}
 */
function programLink(id, name) {
  return labLink(programAddress(id), name);
}
