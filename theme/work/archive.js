// All of a reader's work as one file.
/* global element, workStore, adoptProgram */
/* exported archiveText, downloadArchive, importArchive */

const ARCHIVE = { format: "python-objects-work", version: 2 };

/** @returns {string} */
function archiveText() {
  const records = workStore.kinds.map((kind) => [kind, Object.fromEntries(workStore.list(kind))]);
  return `${JSON.stringify({ ...ARCHIVE, records: Object.fromEntries(records) }, null, 2)}\n`;
}

/** @returns {void} */
function downloadArchive() {
  const href = URL.createObjectURL(new Blob([archiveText()], { type: "application/json" }));
  element("a", { href, download: `${ARCHIVE.format}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Throws an error that is fit for the reader, unless every record is sound.
 * @param {string} text
 * @returns {[Kind, string, any][]}
 */
function recordsIn(text) {
  /** @type {(value: unknown) => boolean} */
  const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  let file;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Error("It is not a file that Export made, or it has been cut short.");
  }
  if (file?.format !== ARCHIVE.format) throw new Error("It is not a file that Export made.");
  if (file.version > ARCHIVE.version) throw new Error("It comes from a later edition of the book.");
  if (file.version !== ARCHIVE.version || !isTable(file.records)) throw new Error("It is damaged.");
  return Object.entries(file.records).flatMap(([name, table]) => {
    const kind = workStore.kinds.find((known) => known === name);
    if (!kind || !isTable(table)) throw new Error(`It is damaged at “${name}”.`);
    return Object.entries(table).map(([id, record]) => {
      if (!id || !workStore.isSound(kind, record)) throw new Error(`It is damaged at ${kind} “${id}”.`);
      return /** @type {[Kind, string, any]} */ ([kind, id, record]);
    });
  });
}

/**
 * Adds a file's work to what is here. No program is replaced, and of two answers or
 * places the later stands.
 * @param {string} text
 * @returns {void}
 */
function importArchive(text) {
  for (const [kind, id, record] of recordsIn(text)) {
    if (kind === "program") adoptProgram(id, record);
    else if (record.changed > (workStore.read(kind, id)?.changed ?? -Infinity)) workStore.write(kind, id, record);
  }
}
