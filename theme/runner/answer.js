// A line's answer: what decided it, where the book explains that, and the ways to see it happen.
/* global SITE, element, button, sentence */
/* exported answerItems, unusualBefore */

/** How many of the unusual things in a run are listed at once. */
const MOST_RECALLED = 8;

/**
 * It opens in another tab, so that the reader keeps their place among the steps.
 * @param {string} section From the book's front folder.
 * @returns {HTMLElement}
 */
function sectionLink(section) {
  const address = new URL(section, SITE);
  const entries = [...document.querySelectorAll("#mdbook-sidebar a")].filter((entry) => entry instanceof HTMLAnchorElement);
  const page = entries.find((entry) => entry.pathname === address.pathname && !entry.hash)?.textContent?.trim();
  const attributes = { href: address.href, target: "_blank", title: "Opens in another tab" };
  return element("a", attributes, page ? `Read why, in ${page}` : "Read why");
}

/**
 * @param {Reason[]} answer
 * @param {number} here The position of the step that it belongs to.
 * @param {{step: (at: number) => void, run: (run: LineRun) => void}} goTo
 * @param {(line: number) => number} runsOf
 * @returns {HTMLElement[]}
 */
function answerItems(answer, here, goTo, runsOf) {
  return answer.map(({ text, section, step, earlier }) => {
    const ways = element("p", { class: "ways" });
    if (step !== null && step !== here) ways.append(button("Show the step", () => goTo.step(step)));
    if (earlier) {
      const time = runsOf(earlier.line) > 1 ? `, time ${earlier.time.toLocaleString("en")}` : "";
      ways.append(button(`Go back to line ${earlier.line}${time}`, () => goTo.run(earlier)));
    }
    if (section) ways.append(sectionLink(section));
    return element("div", { class: "reason" }, element("p", {}, ...sentence(text)), ways);
  });
}

/**
 * The latest unusual things before a statement, apart from those in its answer.
 * @param {Step} step
 * @param {Notable[]} notable Two parts of a run may both have one.
 * @returns {Reason[]}
 */
function unusualBefore({ answer = [], mark = 0, function: anchor }, notable) {
  const earlier = notable.filter((each) => !anchor && each.mark < mark && !answer.some(({ text }) => text.endsWith(each.reason.text)));
  const byText = new Map(earlier.map(({ place, reason }) => [`${place}: ${reason.text}`, reason]));
  return [...byText].slice(-MOST_RECALLED).map(([text, reason]) => ({ ...reason, text }));
}
