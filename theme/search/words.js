// Turning text into the terms that search compares. A query and the book go the same way.
/* exported wordsOf, termsOf, isFiller, alternativesTo */

/**
 * @typedef {object} Word
 * @property {string} term What it is compared as.
 * @property {string[]} parts The terms inside it, if it is a name such as `tp_descr_get`.
 * @property {number} start Where it is in the text.
 * @property {number} end
 */

/** A name or a number, or one of the operators that a reader might search for. */
const WORD = /[\p{L}\p{N}_]+(?:['’](?:t|s)\b)?|[=!<>]=|(?:\*\*|\/\/|<<|>>|[-+*/%@|&^])=|\*\*|(?<![:/])\/\/(?!\/)|[+%]/gu;

/** Endings that leave a word's meaning alone, each with what takes its place. */
const SUFFIXES = /** @type {[RegExp, string][]} */ ([
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^siu])s$/, ""],
  [/(?<=...)([iy])[sz](?:e|ed|er|ing|ation)$/, "$1z"],
  [/(?<=...)our$/, "or"],
  [/(?<=[aeiouy].*)(?<!str|th|e)(?<=...)(?:ing|ed)$/, ""],
  [/(?<=.{5})(?:ance|ment)$/, ""],
  [/(?<=...)ability$/, "able"],
  [/(?<=...[ts])(?:ion|ive)$/, ""],
  [/(?<=..)([bdgmnpt])\1$/, "$1"],
  [/(?<=...)e$/, ""],
]);

/** Other forms of a word, which no ending explains. */
const OTHER_FORMS = new Map(
  Object.entries({
    arg: "argument",
    attr: "attribute",
    comparison: "compare",
    dict: "dictionary",
    freed: "free",
    indices: "index",
    int: "integer",
    max: "maximum",
    ran: "run",
    str: "string",
  }),
);

/** @type {Map<string, string>} */
const knownStems = new Map();

/**
 * @param {string} word In lower case.
 * @returns {string}
 */
function stem(word) {
  if (!/^[a-z]+$/.test(word)) return word;
  const usual = OTHER_FORMS.get(word) ?? OTHER_FORMS.get(word.replace(/s$/, "")) ?? word;
  const stemmed = knownStems.get(usual) ?? SUFFIXES.reduce((rest, [ending, instead]) => rest.replace(ending, instead), usual);
  knownStems.set(usual, stemmed);
  return stemmed;
}

/**
 * @param {string} text
 * @returns {Word[]}
 */
function wordsOf(text) {
  return [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
    const plain = word.replace(/['’]s$/, "").replace(/^(?:can['’]?t|cannot)$/i, "cannot");
    const term = stem(plain.toLowerCase().replace(/^\w+n['’]t$|^(?:does|do|is|wo)nt$/, "not"));
    const pieces = plain.split(/_+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/);
    const parts = pieces.length > 1 ? pieces.filter(Boolean).map((piece) => piece.toLowerCase()) : [];
    // `__set_name__` also answers to `set_name`, and `get_attr` to `getattr`.
    if (parts.length > 1) parts.push(parts.join(""), parts.join("_"));
    return { term, parts: [...new Set(parts.map(stem))].filter((part) => part !== term), start, end: start + word.length };
  });
}

/** @type {(text: string) => string[]} */
const termsOf = (text) => wordsOf(text).map(({ term }) => term);

const FILLERS = new Set(
  termsOf(`a about actually after an and are as at be been between but by can could did difference do does even exactly explain
    for from get happen has have hood how i if implement implementation in internally into is it its just me mean my of on or python really should so still
    than that the their them then there they this though to under use used using versus vs was way we what when where which while
    who why will with work would you your`),
);

/** @type {(term: string) => boolean} Whether a term says little of what a query is about. */
const isFiller = (term) => FILLERS.has(term);

/** What people call things, and then what else the book may call them. */
const OTHER_NAMES = `
  add, addition, plus: +
  array: list
  big, huge, bignum, bigint, arbitrary precision, overflow: digits, any size
  boolean, truthy, truthiness, falsy, falsey: bool, truth
  builtin: built in
  cache: small integers, remembering
  circular, cyclic: cycle
  equal, equality: ==, __eq__, equal, equality
  constructor, instantiate, instantiation: __new__, __init__, tp_new
  copy, alias: copy, shared
  dealloc, deallocate, destroy, release: freed, tp_dealloc
  delete, remove: del
  destructor, finalizer: __del__, finalizer
  diamond, linearization, method resolution order: mro, c3
  hashmap, hash table: dictionary
  dunder, magic method, double underscore: special method
  exception: error
  faster, slower, slow, performance: speed, fast
  garbage collector, garbage collection, gc: collector, gc
  global interpreter lock: gil
  gil, nogil: thread
  id, same object: identity
  infinite, forever: endless, recursion
  iterable, iterate, iterator: iterator, iterate, __iter__
  hashable, unhashable: hash
  inplace, augmented: in place
  modify, mutate: change
  modulo, modulus: remainder, %
  monkeypatch, monkey patch, patch: assigning to the class, set on
  multiple inheritance: bases, mro
  mutable, immutable: change
  overload, overloading: special method, slot
  parameter: argument
  parent, superclass: base, ancestor
  child, derived: subclass
  private: mangling
  readonly: read only
  refcount, refcnt: reference count, ob_refcnt
  resize, overallocate, capacity: grow, room
  reverse, reversed, right hand: reflected
  sizeof, memory usage, footprint: getsizeof, size, bytes
  weakref: weak reference`
  .trim()
  .split("\n")
  .flatMap((line) => {
    const [theirs, ours] = line.split(":").map((names) => names.split(",").map(termsOf));
    return theirs.map((name) => ({ name, ours }));
  });

/**
 * The book's own names for whatever one term of a query is part of.
 * @param {string[]} terms
 * @param {number} position
 * @returns {string[][]} The terms of each name.
 */
function alternativesTo(terms, position) {
  /** @type {(name: string[]) => boolean} */
  const isHere = (name) => name.some((_, before) => name.every((term, i) => terms[position - before + i] === term));
  return OTHER_NAMES.filter(({ name }) => isHere(name)).flatMap(({ ours }) => ours);
}
