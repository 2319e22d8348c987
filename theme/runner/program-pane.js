// The program in the step view. A line that is run can be chosen, by pointer or by keyboard,
// and so can any of the times that it is run.
/* global element, button, numberedPython, centreOn */
/* exported createProgramPane, createTimeChooser */

/**
 * @param {string} source
 * @param {number[]} runs How often each line is run.
 * @param {number | undefined} failing The line at which the program fails.
 * @param {(line: number) => void} onChoose
 * @returns {{root: HTMLElement, markCurrent: (line: number) => void}}
 */
function createProgramPane(source, runs, failing, onChoose) {
  const rows = numberedPython(source.trimEnd());
  const root = element("div", { class: "lines program" });
  for (const [i, row] of rows.entries()) {
    root.append(row);
    row.classList.toggle("failing", i + 1 === failing);
    if (!runs[i]) continue;
    Object.assign(row, { tabIndex: -1, role: "button" });
    if (runs[i] > 1) row.dataset.runs = `×${runs[i].toLocaleString("en")}`;
    row.addEventListener("click", () => onChoose(i + 1));
  }
  let current = 0;

  root.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const from = target === root ? current : rows.indexOf(target);
    if (event.key === "ArrowDown") (rows.find((_, i) => i > from && runs[i]) ?? target).focus();
    else if (event.key === "ArrowUp") (rows.findLast((_, i) => i < from && runs[i]) ?? target).focus();
    else if (runs[from] && (event.key === "Enter" || event.key === " ")) onChoose(from + 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  return {
    root,
    markCurrent: (line) => {
      rows[current]?.classList.remove("current");
      rows[current]?.removeAttribute("aria-current");
      current = line - 1;
      rows[current]?.classList.add("current");
      rows[current]?.setAttribute("aria-current", "step");
      centreOn(root, rows[current]);
    },
  };
}

/**
 * @param {boolean} isCountFinal Whether the program was let run to its end.
 * @param {(run: LineRun) => void} onChoose
 * @returns {{root: HTMLElement, show: (line: number, time: number | undefined, runs: number) => void}}
 */
function createTimeChooser(isCountFinal, onChoose) {
  let [line, runs] = [0, 0];
  const field = element("input", { type: "number", min: "1", step: "1" });
  const total = element("span");
  /** @type {(time: number) => void} */
  const choose = (time) => onChoose({ line, time: Math.max(1, Math.min(Math.round(time), isCountFinal ? runs : 2 ** 50)) });
  /** @type {(label: string, name: string, time: () => number) => HTMLElement} */
  const jump = (label, name, time) => Object.assign(button(label, () => choose(time()), name), { ariaLabel: name });
  field.addEventListener("change", () => Number.isFinite(field.valueAsNumber) && choose(field.valueAsNumber));
  const root = element(
    "span",
    { class: "times" },
    element("label", {}, "Time ", field, " ", total),
    jump("‹", "The time before", () => Number(field.value) - 1),
    jump("›", "The time after", () => Number(field.value) + 1),
    ...(isCountFinal ? [jump("Last", "Last time", () => runs)] : []),
  );
  return {
    root,
    show: (shown, time, count) => {
      [line, runs] = [shown, Math.max(count, time ?? 0)];
      root.classList.toggle("once", runs < 2);
      total.textContent = `of ${runs.toLocaleString("en")}${isCountFinal ? "" : " or more"}`;
      field.ariaLabel = `Time that line ${line} runs, ${total.textContent}`;
      field.value = `${time ?? ""}`;
      field.style.width = `${`${runs}`.length + 5}ch`;
    },
  };
}
