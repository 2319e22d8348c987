// Finding a step. A long run is held a part at a time, so this may mean running it again.
/* exported createMoves, runAt, isCutShort */

/**
 * @typedef {{trace: Trace, output: string, library: boolean}} RunPart
 * @typedef {{part: RunPart, at: number}} Spot
 * @typedef {(from: Spot) => Promise<Spot>} Move
 * @typedef {(start: Start, library: boolean, toTheEnd?: boolean) => Promise<RunPart>} Recorder
 */

/** How many marks before a place a part starts, tried in turn until the place fits in it. */
const LEADS = [600, 60, 1];

/**
 * @param {Spot} spot
 * @returns {LineRun | null} The run of its line that it belongs to, if that began in its part.
 */
function runAt({ part, at }) {
  const { steps } = part.trace;
  const { line } = steps[at];
  for (let i = at, depth = Infinity; i >= 0; depth = Math.min(depth, steps[i--].depth)) {
    const { time } = steps[i];
    if (time && steps[i].line === line && steps[i].depth <= depth) return { line, time };
  }
  return null;
}

/**
 * @param {Spot} spot
 * @returns {boolean} Whether its part ends before the steps inside it do.
 */
function isCutShort({ part, at }) {
  const { steps, truncated } = part.trace;
  return truncated && !steps.some((step, i) => i > at && step.depth <= steps[at].depth);
}

/**
 * @param {RunPart} first The one that starts at the beginning.
 * @param {Recorder} record
 * @param {(step: Step) => boolean} isFolded
 * @returns {Record<"back" | "into" | "over" | "backOver" | "out" | "toError" | "acrossLibrary", Move> &
 *   {toRun: (from: Spot, run: LineRun) => Promise<Spot>, toLine: (from: Spot, line: number, runs: number) => Promise<Spot>}}
 */
function createMoves(first, record, isFolded) {
  /** @type {(from: Spot, direction: number, depth?: number) => Spot | null} */
  const seek = ({ part, at }, direction, depth = Infinity) => {
    const { steps } = part.trace;
    let i = at + direction;
    while (steps[i] && (steps[i].depth > depth || isFolded(steps[i]))) i += direction;
    return steps[i] ? { part, at: i } : null;
  };
  /** @type {(part: RunPart, test: (step: Step) => boolean) => Spot | null} */
  const find = (part, test) => {
    const at = part.trace.steps.findIndex(test);
    return at < 0 ? null : { part, at };
  };
  /** @type {(spot: Spot) => Step} */
  const stepOf = ({ part, at }) => part.trace.steps[at];
  /** @type {(part: RunPart) => Spot} */
  const endOf = (part) => seek({ part, at: part.trace.steps.length }, -1) ?? { part, at: 0 };
  /** @type {(start: Start, like: RunPart) => Promise<Spot>} */
  const startAt = async (start, like) => ({ part: await record(start, like.library), at: 0 });
  /** @type {(mark: number, like: RunPart) => Spot | null} */
  const inFirst = (mark, like) => (like.library ? null : find(first, (step) => step.mark === mark));

  /** @type {Move} */
  async function into(from) {
    const { steps, truncated, start } = from.part.trace;
    const next = seek(from, 1);
    if (next || !truncated) return next ?? from;
    const last = steps.findLastIndex((step) => step.mark);
    const mark = steps[last]?.mark ?? start;
    // One operation has filled the part, and so the rest of it has to be passed over.
    if (last <= 0) return startAt({ mark: mark + 1 }, from.part);
    // The parts overlap, so that a statement which the end of one cuts short is whole in the next.
    const statement = steps.find((step, i) => step.time && i > steps.length - 200);
    const { part } = await startAt({ mark: statement?.mark ?? mark }, from.part);
    const same = find(part, (step) => step.mark === mark);
    if (!same) return { part, at: 0 };
    return into({ part, at: Math.min(same.at + steps.length - last, part.trace.steps.length) - 1 });
  }

  /** @type {Move} */
  async function back(from) {
    const { start } = from.part.trace;
    const previous = seek(from, -1);
    if (previous || start <= 1) return previous ?? from;
    let [part, same] = [from.part, inFirst(start, from.part)];
    for (const lead of LEADS) {
      if (same) break;
      part = await record({ mark: Math.max(1, start - lead) }, part.library);
      same = find(part, (step) => (step.mark ?? 0) >= start);
    }
    return same ? back(same) : endOf(part);
  }

  /** @type {(from: Spot, levelsOut: number) => Promise<Spot>} */
  async function forward(from, levelsOut) {
    const { part, at } = from;
    const { depth, mark } = stepOf(from);
    const next = seek(from, 1, depth - levelsOut);
    if (next || !part.trace.truncated) return next ?? endOf(part);
    if (mark) return startAt(levelsOut ? { outside: mark } : { after: mark }, part);
    const outer = part.trace.steps.findLast((step, i) => i < at && step.mark && step.depth < depth);
    return outer?.mark ? startAt({ after: outer.mark }, part) : into(endOf(part));
  }

  /** @type {Move} */
  async function backOver(from) {
    const { part } = from;
    const { depth, mark } = stepOf(from);
    const earlier = seek(from, -1, depth);
    if (earlier || part.trace.start <= 1) return earlier ?? { part, at: 0 };
    if (!mark) return back({ part, at: 0 });
    const { previous } = (mark === part.trace.start ? part : await record({ mark }, part.library)).trace;
    return previous ? (inFirst(previous, part) ?? startAt({ mark: previous }, part)) : from;
  }

  /** @type {(from: Spot, run: LineRun, library?: boolean) => Promise<Spot>} */
  async function toRun(from, run, library = from.part.library) {
    const known = [first, from.part]
      .filter((part) => part.library === library)
      .flatMap((part) => find(part, ({ line, time }) => line === run.line && time === run.time) ?? []);
    // A statement that its part cuts short may have only some of its answer.
    const whole = known.find((spot) => spot.at === 0 || !isCutShort(spot));
    if (whole) return whole;
    const recorded = record({ run }, library).then((part) => ({ part, at: 0 }));
    return known.length ? recorded.catch(() => known[0]) : recorded;
  }

  /** @type {(from: Spot, line: number, runs: number) => Promise<Spot>} */
  function toLine(from, line, runs) {
    /** @type {(step: Step) => number} */
    const timeOf = (step) => (step.line === line && step.time) || 0;
    const { steps } = from.part.trace;
    const times = [steps.slice(from.at + 1).map(timeOf).find(Boolean), steps.map(timeOf).findLast(Boolean)];
    // The next time that the line is run, round to the first if need be.
    return toRun(from, { line, time: times[0] ?? ((times[1] ?? 0) % runs) + 1 });
  }

  /** @type {Move} */
  async function toError(from) {
    const mark = first.trace.failure?.mark ?? 0;
    /** @type {(part: RunPart) => number | null} */
    const failureIn = (part) => part.trace.failure?.step ?? null;
    let part = failureIn(from.part) === null ? first : from.part;
    for (const lead of [...LEADS, 0]) {
      if (failureIn(part) === null) part = await record({ mark: Math.max(1, mark - lead) }, false, true);
    }
    const at = failureIn(part) ?? endOf(part).at;
    const line = first.trace.failure?.line;
    const begun = part.trace.steps.findLastIndex((step, i) => i <= at && step.time && step.line === line);
    return { part, at: part.trace.steps[begun]?.answer ? begun : at };
  }

  return {
    back,
    into,
    backOver,
    toRun,
    toLine,
    toError,
    over: (from) => forward(from, 0),
    out: (from) => forward(from, 1),
    acrossLibrary: (from) => toRun(from, runAt(from) ?? { line: stepOf(from).line || first.trace.steps[0].line, time: 1 }, !from.part.library),
  };
}
