// The program in the step view. A line that is run can be chosen, by pointer or by keyboard.
/* global element, numberedPython, centreOn */
/* exported createProgramPane */

/**
 * @param {string} source
 * @param {Step[]} steps
 * @param {(starts: number[]) => void} onChoose Is given the steps at which the line starts.
 * @returns {{root: HTMLElement, markCurrent: (line: number) => void}}
 */
function createProgramPane(source, steps, onChoose) {
  const rows = numberedPython(source.trimEnd());
  const root = element("div", { class: "lines program" });
  for (const row of rows) root.append(row);

  /** @type {Map<HTMLElement, number[]>} */
  const starts = new Map();
  for (const [n, step] of steps.entries()) {
    const row = rows[step.line - 1];
    if (!row || step.function) continue;
    if (!starts.has(row)) starts.set(row, []);
    starts.get(row)?.push(n);
  }
  for (const [row, numbers] of starts) {
    Object.assign(row, { tabIndex: -1, role: "button" });
    row.addEventListener("click", () => onChoose(numbers));
  }
  let current = 0;

  root.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const from = target === root ? current : rows.indexOf(target);
    const chosen = starts.get(rows[from]);
    if (event.key === "ArrowDown") (rows.find((row, i) => i > from && starts.has(row)) ?? target).focus();
    else if (event.key === "ArrowUp") (rows.filter((row, i) => i < from && starts.has(row)).at(-1) ?? target).focus();
    else if (chosen && (event.key === "Enter" || event.key === " ")) onChoose(chosen);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  return {
    root,
    markCurrent: (line) => {
      rows[current]?.classList.remove("current");
      current = line - 1;
      rows[current]?.classList.add("current");
      centreOn(root, rows[current]);
    },
  };
}
