// Turns the drafts of the first release, which were keyed by address, into programs.
/* global cleanProgram, workStore, fingerprint, adoptProgram */
/* exported forgetOldDrafts */

const OLD_DRAFTS = "python-objects:draft:v1:";

/**
 * That release linked to an exercise by its text, so its drafts are known by the
 * fingerprints of the starters as they were then.
 * @type {Record<string, string>}
 */
const OLD_STARTERS = {
  "802b9cc3b8022c28": "study/meeting-1/counting",
  "fd8915e07e76bdaf": "study/meeting-2/calling",
  "854e81d163dce0c2": "study/meeting-3/halves",
  "f0116814da7d1571": "study/meeting-4/merging",
  "76454804d50b8ef7": "study/meeting-5/lookup",
  "8254d22f3d0ac36e": "study/meeting-6/own_property",
  "cb9aa902eac181f4": "study/meeting-7/plus",
  "909d17e617b709d2": "study/meeting-8/garbage",
};

/**
 * @param {string} draft What followed the prefix in its key.
 * @returns {{id: string, name: string, original: string | null}}
 */
function heirOf(draft) {
  const own = `own:${fingerprint(draft)}`;
  if (draft === "lab:") return { id: own, name: "My program", original: null };
  if (draft.startsWith("lab:")) return { id: draft, name: `${draft.slice("lab:".length)}.py`, original: null };
  if (!draft.startsWith("link:")) return { id: `page:${draft}`, name: `${draft}.py`, original: null };
  const original = cleanProgram(draft.slice("link:".length));
  const exercise = OLD_STARTERS[fingerprint(original)];
  return exercise ? { id: `lab:${exercise}`, name: `${exercise}.py`, original } : { id: own, name: "From a link", original };
}

/** @returns {string[]} */
function oldDraftKeys() {
  return (workStore.attempt(Object.keys) ?? []).filter((key) => key.startsWith(OLD_DRAFTS)).sort();
}

/** @returns {void} */
function forgetOldDrafts() {
  for (const key of oldDraftKeys()) localStorage.removeItem(key);
}

for (const key of oldDraftKeys()) {
  const draft = key.slice(OLD_DRAFTS.length);
  const { id, name, original } = heirOf(draft);
  // The Lab opens the newest program, and used to open this one.
  const changed = Date.now() - (draft === "lab:" ? 0 : 60_000);
  const keptAs = adoptProgram(id, { name, text: localStorage.getItem(key) ?? "", original, changed });
  if (!workStore.isUnsaved("program", keptAs)) localStorage.removeItem(key);
}
