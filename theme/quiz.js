// Lets a reader answer each question, and keeps the answer. Without this, its answers are only a fold.
/* global element, button, workStore, currentPage */

/** @typedef {Pick<Answer, "chosen" | "checked" | "right" | "tries" | "again">} Attempt */

/** @type {Omit<Attempt, "right" | "again">} */
const AFRESH = { chosen: null, checked: false, tries: 0 };

/**
 * @param {Element} quiz
 * @returns {{read: () => Attempt, write: (change: Partial<Attempt>) => void}}
 */
function keptAnswer(quiz) {
  const id = quiz.querySelector("fieldset input")?.getAttribute("name") ?? "";
  let heading = quiz.previousElementSibling;
  while (heading && !heading.matches("h1, h2, h3")) heading = heading.previousElementSibling;
  /** @type {Attempt} */
  let attempt = { ...AFRESH, right: false, again: false };
  // The page that holds the whole book is for paper, and starts blank.
  const read = () => (currentPage && workStore.read("answer", id)) ?? attempt;
  return {
    read,
    write: (change) => {
      attempt = { ...read(), ...change };
      if (!currentPage) return;
      const where = { page: currentPage.path, heading: heading?.id ?? "", title: heading?.textContent ?? id };
      const questions = document.querySelectorAll(".quiz").length;
      workStore.write("answer", id, { ...attempt, ...where, questions, changed: Date.now() });
    },
  };
}

/**
 * @param {Element} quiz
 * @param {boolean} retrying Whether the reader has come for the questions that they missed.
 * @returns {void}
 */
function makeAnswerable(quiz, retrying) {
  const options = /** @type {HTMLFieldSetElement} */ (quiz.querySelector("fieldset"));
  const answers = /** @type {HTMLDetailsElement} */ (quiz.querySelector(":scope > details"));
  const radios = [...options.querySelectorAll("input")];
  const kept = keptAnswer(quiz);
  const edited = element("p", { class: "edited-note" }, "The options are for the program as it was. Reset brings it back.");
  const verdict = element("div", { class: "verdict", role: "status" });
  const check = element("button", { type: "submit", class: "primary" }, "Check");
  const forget = button("Start afresh", () => {
    kept.write(AFRESH);
    answers.open = false;
    show();
    radios[0].focus();
  });
  // A browser would otherwise put back a choice of its own on a reload.
  const form = element("form", { autocomplete: "off" });
  options.replaceWith(form);
  form.append(edited, options, check, forget, verdict);

  /** @type {(radio: HTMLInputElement | undefined) => string | null} */
  const outputOf = (radio) => radio?.parentElement?.querySelector("samp")?.textContent ?? null;
  /** @type {(radio: HTMLInputElement) => Element} */
  const explanationOf = (radio) => /** @type {Element} */ (answers.querySelector(`[data-option="${radio.value}"]`));
  /** @type {(radio: HTMLInputElement) => boolean} */
  const isRight = (radio) => explanationOf(radio).classList.contains("right");

  /** @returns {void} */
  function show() {
    const { chosen, checked, tries } = kept.read();
    for (const radio of radios) radio.checked = outputOf(radio) === chosen;
    const radio = radios.find((one) => one.checked);
    forget.hidden = tries === 0;
    if (!radio || !checked) {
      verdict.replaceChildren();
    } else if (isRight(radio)) {
      const said = element("strong", {}, `Yes, CPython prints ${radio.value}.`);
      verdict.replaceChildren(element("p", {}, said, " Every option is explained below."));
      answers.open = true;
    } else {
      const canStep = quiz.querySelector("[data-example]") !== null;
      const next = element("p", {}, canStep ? "Try again, or press Step to follow the program." : "Try again.");
      verdict.replaceChildren(explanationOf(radio).cloneNode(true), next);
    }
  }

  form.addEventListener("change", () => {
    kept.write({ chosen: outputOf(radios.find((one) => one.checked)), checked: false });
    show();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const radio = radios.find((one) => one.checked);
    if (!radio) return verdict.replaceChildren(element("p", {}, "Choose an option first."));
    const { tries, again } = kept.read();
    const right = isRight(radio);
    kept.write({ chosen: outputOf(radio), checked: true, right, tries: tries + 1, again: !right || (again && tries > 0) });
    show();
  });

  if (retrying && kept.read().again) kept.write(AFRESH);
  show();
}

{
  const retrying = location.search === "?again";
  // A reload must not start them afresh once more.
  if (retrying) history.replaceState(history.state, "", location.pathname + location.hash);
  for (const quiz of document.querySelectorAll(".quiz")) makeAnswerable(quiz, retrying);
}
