// One editor's hold on a kept program. It never writes over text that it has not seen.
/* global workStore, newProgramId, isOwnProgram, freeProgramName, discardProgram */
/* exported openDraft */

/**
 * @typedef {object} Origin
 * @property {string | null} id Null for a program that is given one when it first changes.
 * @property {string} name
 * @property {string} start The text before any edits.
 * @property {boolean} isResettable Whether that text is an original, to go back to.
 */

/**
 * @typedef {object} Draft
 * @property {string} start
 * @property {boolean} isResettable
 * @property {() => string | null} id
 * @property {() => string | null} copy Its id, if another tab's change has made it a copy.
 * @property {() => string} name
 * @property {() => string} load
 * @property {(text: string) => void} save
 * @property {(name: string, text: string) => void} rename
 * @property {(text: string) => () => void} discard Gives a function that takes it back.
 */

/**
 * @param {Origin} origin
 * @returns {Draft}
 */
function openDraft(origin) {
  const { start, isResettable } = origin;
  let { id } = origin;
  let name = id ? origin.name : freeProgramName(origin.name);
  let isCopy = false;
  /** @type {string | undefined} */
  let seen;

  /** @returns {Program | null} */
  const stored = () => (id ? workStore.read("program", id) : null);

  /** @type {(text: string, newName?: string) => string} */
  const save = (text, newName) => {
    const there = stored();
    name = there?.name ?? name;
    if (there && there.text !== seen && there.text !== text) [id, name, isCopy] = [null, `${name} (copy)`, true];
    if (!id) [id, name] = [newProgramId(), freeProgramName(name)];
    name = newName ?? name;
    seen = text;
    if (text === start && !isOwnProgram(id)) workStore.remove("program", id);
    else workStore.write("program", id, { name, text, original: isResettable ? start : null, changed: Date.now() });
    return id;
  };

  return {
    start,
    isResettable,
    id: () => id,
    copy: () => (isCopy ? id : null),
    name: () => name,
    load: () => (seen = stored()?.text) ?? start,
    save: (text) => void save(text),
    rename: (wanted, text) => void save(text, wanted.trim() || "Untitled"),
    discard: (text) => {
      const key = discardProgram(save(text));
      const before = { id, name, isCopy };
      ({ id, name } = origin);
      [isCopy, seen] = [false, undefined];
      return () => {
        ({ id, name, isCopy } = before);
        save(text);
        workStore.remove("discarded", key);
      };
    },
  };
}
