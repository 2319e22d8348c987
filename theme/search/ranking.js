// Putting the book's sections in order for a query, by BM25 over several fields.
/* global wordsOf, termsOf, isFiller, alternativesTo */
/* exported createIndex */

/**
 * @typedef {object} Section As the build gathers it.
 * @property {string} address
 * @property {string} title
 * @property {string[]} trail The chapter and the page.
 * @property {string[]} topics Its entries in the book's index.
 * @property {string[]} names The text of each link to it.
 * @property {string[]} prose
 * @property {string[]} code
 * @property {number} weight
 *
 * @typedef {Map<string, number>} Terms Each with how much it counts.
 * @typedef {{section: Section, score: number}} Scored
 * @typedef {{sections: Section[], terms: Terms}} Found
 */

/**
 * How much a word counts in each field of a section, and how far that is made less in a
 * field that is longer than usual.
 * @type {{texts: (section: Section) => string[], weight: number, byLength: number}[]}
 */
const FIELDS = [
  { texts: ({ title }) => [title], weight: 5, byLength: 0.3 },
  { texts: ({ topics }) => topics, weight: 4, byLength: 0.2 },
  { texts: ({ names }) => names, weight: 1.5, byLength: 0.3 },
  { texts: ({ trail }) => trail, weight: 0.7, byLength: 0 },
  { texts: ({ prose }) => prose, weight: 1, byLength: 0.55 },
  { texts: ({ code }) => code, weight: 0.3, byLength: 0.55 },
];

/** The count at which a term earns half of what it can. */
const SATURATION = 1.6;

/** What each kind of match counts for, where the very word counts for one. */
const WORTH = {
  part: 0.4,
  otherName: 0.7,
  completion: 0.6,
  misspelling: 0.6,
  filler: 0.15,
  pair: 0.45,
  wholeTitle: 1.3,
  samePage: 0.88,
};

/** @type {(terms: string[]) => string[]} Neighbours, which are indexed as terms too. */
const pairsIn = (terms) => terms.slice(1).map((term, i) => `${terms[i]} ${term}`);

/**
 * Whether one slip of the fingers would turn one word into the other.
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function isOneSlipApart(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x[1] + x[0] + x.slice(2) === y;
}

/**
 * For each term, how often each section has it, by the weights of the fields.
 * @param {Section[]} sections
 * @returns {Map<string, Map<Section, number>>}
 */
function countTerms(sections) {
  /** @type {Map<string, Map<Section, number>>} */
  const counts = new Map();
  for (const { texts, weight, byLength } of FIELDS) {
    const lengths = sections.map((section) => texts(section).join(" ").length);
    const usual = lengths.reduce((sum, length) => sum + length, 0) / lengths.filter(Boolean).length;
    sections.forEach((section, i) => {
      const each = weight / (1 - byLength + (byLength * lengths[i]) / usual);
      /** @type {(term: string, worth: number) => void} */
      const count = (term, worth) => {
        const found = counts.get(term) ?? new Map();
        counts.set(term, found.set(section, (found.get(section) ?? 0) + each * worth));
      };
      for (const words of texts(section).map(wordsOf)) {
        const terms = words.map(({ term }) => term);
        for (const term of [...terms, ...pairsIn(terms)]) count(term, 1);
        for (const { parts } of words) for (const part of parts) count(part, WORTH.part);
      }
    });
  }
  return counts;
}

/** @type {(scores: Scored[]) => Scored[]} The few that are worth a closer look, in order. */
const best = (scores) => [...scores].sort((a, b) => b.score - a.score).slice(0, 40);

/**
 * How much of a query, from 0 to 1, is in a section's title and one of its topics or paragraphs.
 * @param {Section} section
 * @param {Terms[]} readings For each word of the query.
 * @returns {number}
 */
function closeness({ title, topics, prose }, readings) {
  /** @type {(has: (term: string) => boolean) => number} */
  const worth = (has) =>
    readings.reduce((sum, terms) => sum + Math.max(0, ...[...terms].map(([term, one]) => (has(term) ? one : 0))), 0);
  const paragraphs = [...topics, ...prose].map((text) => new Set(wordsOf(`${title} ${text}`).flatMap(({ term, parts }) => [term, ...parts])));
  return Math.max(0, ...paragraphs.map((terms) => worth((term) => terms.has(term)))) / worth(() => true);
}

/**
 * Makes each further hit on one page count for less, so that no page fills the top.
 * @param {Scored[]} scores In order.
 * @returns {Section[]}
 */
function varied(scores) {
  const pages = scores.map(({ section }) => section.address.split("#")[0]);
  const earlier = pages.map((page, i) => pages.slice(0, i).filter((other) => other === page).length);
  const lessened = scores.map(({ section, score }, i) => ({ section, score: score * WORTH.samePage ** earlier[i] }));
  return best(lessened).map(({ section }) => section);
}

/**
 * @param {Section[]} sections
 * @returns {(query: string) => Found} The sections that match, with the best first.
 */
function createIndex(sections) {
  const counts = countTerms(sections);
  const vocabulary = [...counts.keys()].filter((term) => !term.includes(" "));
  const titles = new Map(sections.map((section) => [section, termsOf(section.title).join(" ")]));

  /** @type {(term: string) => number} */
  const rarity = (term) => Math.log(1 + sections.length / (0.5 + (counts.get(term)?.size ?? 0)));

  /**
   * Each term that would do for one word of a query.
   * @param {Word[]} words
   * @param {number} position
   * @returns {Terms}
   */
  function readingsOf(words, position) {
    const { term, parts } = words[position];
    /** @type {Terms} */
    const readings = new Map();
    /** @type {(terms: string[], worth: number) => void} */
    const allow = (terms, worth) => terms.forEach((one) => readings.set(one, worth * rarity(one)));
    if (!counts.has(term)) {
      allow(parts, WORTH.part);
      if (term.length > 4) allow(vocabulary.filter((known) => isOneSlipApart(term, known)), WORTH.misspelling);
      if (position === words.length - 1) allow(vocabulary.filter((known) => known.startsWith(term)), WORTH.completion);
    }
    const names = alternativesTo(words.map((word) => word.term), position);
    allow(names.map((name) => name.slice(-2).join(" ")), WORTH.otherName);
    allow([`__${term}__`], WORTH.otherName);
    allow([term], isFiller(term) ? WORTH.filler : 1);
    // A rare stand-in for a common word must not count for more than the word.
    for (const [one, worth] of readings) readings.set(one, Math.min(worth, rarity(term)));
    return readings;
  }

  /**
   * What each section earns for the best of some terms that it has.
   * @param {Terms} terms
   * @returns {Map<Section, number>}
   */
  function earnings(terms) {
    const earned = new Map();
    for (const [term, worth] of terms) {
      for (const [section, count] of counts.get(term) ?? []) {
        earned.set(section, Math.max(earned.get(section) ?? 0, (worth * count) / (count + SATURATION)));
      }
    }
    return earned;
  }

  return (query) => {
    const words = wordsOf(query);
    const terms = words.map(({ term }) => term);
    const readings = words.map((_, position) => readingsOf(words, position));
    const byWord = readings.map(earnings);
    const byPair = pairsIn(terms).map((pair) => {
      const fillers = pair.split(" ").filter(isFiller).length;
      return earnings(new Map([[pair, rarity(pair) * WORTH.pair * 0.35 ** fillers]]));
    });

    // A section that has only fillers is no answer, unless the query has nothing else.
    const telling = terms.every(isFiller) ? byWord : byWord.filter((_, i) => !isFiller(terms[i]));
    const scores = [...new Set(telling.flatMap((earned) => [...earned.keys()]))].map((section) => {
      const sum = [...byWord, ...byPair].reduce((total, earned) => total + (earned.get(section) ?? 0), 0);
      const covered = telling.filter((earned) => earned.has(section)).length / telling.length;
      const isTitle = titles.get(section) === terms.join(" ");
      return { section, score: sum * (1 + covered) * section.weight * (isTitle ? WORTH.wholeTitle : 1) };
    });
    const close = best(scores).map(({ section, score }) => ({ section, score: score * (1 + closeness(section, readings)) }));
    // Far below the best come the sections that only share a common word with the query.
    const likely = best(close).filter(({ score }, i, all) => i < 5 || score > all[0].score / 3);
    return { sections: varied(likely), terms: new Map(readings.flatMap((one) => [...one])) };
  };
}
