// Everything that a reader keeps: one record to a key of `localStorage`, so that two tabs
// never write over each other's records. What the browser refuses is held in memory.
/* exported workStore */

/**
 * @typedef {{name: string, text: string, original: string | null, changed: number}} Program
 *   `original` is what Reset brings back.
 * @typedef {object} Answer
 * @property {string | null} chosen The option's output, which outlasts a change of its letter.
 * @property {boolean} checked Whether Check has been pressed since it was chosen.
 * @property {boolean} right The last verdict.
 * @property {number} tries Since the question was last started afresh.
 * @property {boolean} again Set by a wrong answer, and cleared by a right first try.
 * @property {string} page
 * @property {string} heading The id of the question's heading.
 * @property {string} title
 * @property {number} questions How many its page has.
 * @property {number} changed
 * @typedef {{program: Program, discarded: Program & {id: string}, answer: Answer,
 *   read: {changed: number}, place: {page: string, heading: string, changed: number}}} Records
 * @typedef {keyof Records} Kind
 */

const workStore = (() => {
  const PREFIX = "python-objects:v2:";
  const PROGRAM = { name: "string", text: "string", original: "string or null", changed: "time" };
  /** @type {Record<Kind, Record<string, string>>} */
  const SHAPES = {
    program: PROGRAM,
    discarded: { ...PROGRAM, id: "string" },
    answer: {
      ...{ chosen: "string or null", checked: "boolean", right: "boolean", tries: "number", again: "boolean" },
      ...{ page: "string", heading: "string", title: "string", questions: "number", changed: "time" },
    },
    read: { changed: "time" },
    place: { page: "string", heading: "string", changed: "time" },
  };
  const kinds = /** @type {Kind[]} */ (Object.keys(SHAPES));
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  /** @type {{prefixes: string[], update: () => void}[]} */
  const watchers = [];

  /** @type {(kind: Kind, id?: string) => string} */
  const keyOf = (kind, id = "") => `${PREFIX}${kind}:${id}`;

  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   * @returns {Result | undefined} Nothing, if the browser refuses.
   */
  function attempt(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  /** @type {(value: unknown, type: string) => boolean} */
  const hasType = (value, type) =>
    type === "time"
      ? typeof value === "number" && !Number.isNaN(new Date(value).getTime())
      : type.split(" or ").includes(value === null ? "null" : typeof value);

  /** @type {(kind: Kind, record: any) => boolean} */
  const isSound = (kind, record) => Object.entries(SHAPES[kind]).every(([name, type]) => hasType(record?.[name], type));

  /** @type {(key: string | null) => void} */
  const announce = (key) => {
    for (const { prefixes, update } of watchers) {
      if (key === null || prefixes.some((prefix) => key.startsWith(prefix))) update();
    }
  };

  /** @type {(changedKey: string) => void} */
  const flush = (changedKey) => {
    for (const [key, json] of unsaved) {
      attempt((storage) => {
        storage.setItem(key, json);
        unsaved.delete(key);
      });
    }
    announce(changedKey);
  };

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {string} id
   * @returns {Records[K] | null}
   */
  function read(kind, id) {
    const json = unsaved.get(keyOf(kind, id)) ?? attempt((storage) => storage.getItem(keyOf(kind, id)));
    try {
      const record = JSON.parse(json ?? "null");
      return isSound(kind, record) ? record : null;
    } catch {
      return null;
    }
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @returns {[string, Records[K]][]} Ids and records, the last changed first.
   */
  function list(kind) {
    const prefix = keyOf(kind);
    /** @type {[string, Records[K]][]} */
    const found = [];
    for (const key of new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()])) {
      const record = key.startsWith(prefix) && read(kind, key.slice(prefix.length));
      if (record) found.push([key.slice(prefix.length), record]);
    }
    return found.sort(([a, first], [b, second]) => second.changed - first.changed || a.localeCompare(b));
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {string} id
   * @param {Records[K]} record
   * @returns {void}
   */
  function write(kind, id, record) {
    unsaved.set(keyOf(kind, id), JSON.stringify(record));
    flush(keyOf(kind, id));
  }

  /** @type {(kind: Kind, id: string) => void} */
  const remove = (kind, id) => {
    unsaved.delete(keyOf(kind, id));
    attempt((storage) => storage.removeItem(keyOf(kind, id)));
    flush(keyOf(kind, id));
  };

  /**
   * Calls `update` now, and whenever any tab changes a record of these kinds.
   * @type {(watched: Kind[], update: () => void) => void}
   */
  const watch = (watched, update) => {
    watchers.push({ prefixes: watched.map((kind) => keyOf(kind)), update });
    update();
  };

  /** @type {(kind: Kind, id?: string) => boolean} */
  const isUnsaved = (kind, id) =>
    id === undefined ? [...unsaved.keys()].some((key) => key.startsWith(keyOf(kind))) : unsaved.has(keyOf(kind, id));

  /** @returns {boolean} */
  const isBlocked = () => attempt((storage) => storage.length) === undefined;

  addEventListener("storage", (event) => announce(event.key));
  addEventListener("pageshow", (event) => event.persisted && announce(null));
  return { kinds, attempt, isSound, read, list, write, remove, watch, isUnsaved, isBlocked };
})();
