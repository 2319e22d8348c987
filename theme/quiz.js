// Lets a reader answer each question. Without this, its answers are only a fold.
/* global element */

/**
 * @param {Element} quiz
 * @returns {void}
 */
function makeAnswerable(quiz) {
  const options = /** @type {HTMLFieldSetElement} */ (quiz.querySelector("fieldset"));
  const answers = /** @type {HTMLDetailsElement} */ (quiz.querySelector(":scope > details"));
  const edited = element("p", { class: "edited-note" }, "The options are for the program as it was. Reset brings it back.");
  const verdict = element("div", { class: "verdict", role: "status" });
  const form = element("form");
  options.replaceWith(form);
  form.append(edited, options, element("button", { type: "submit", class: "primary" }, "Check"), verdict);

  form.addEventListener("change", () => verdict.replaceChildren());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = options.querySelector("input:checked")?.getAttribute("value");
    const explanation = answers.querySelector(`[data-option="${chosen}"]`);
    if (!explanation) {
      verdict.replaceChildren(element("p", {}, "Choose an option first."));
    } else if (explanation.classList.contains("right")) {
      const said = element("strong", {}, `Yes, CPython prints ${chosen}.`);
      verdict.replaceChildren(element("p", {}, said, " Every option is explained below."));
      answers.open = true;
    } else {
      const next = element("p", {}, "Try again, or press Step to follow the program.");
      verdict.replaceChildren(explanation.cloneNode(true), next);
    }
  });
}

document.querySelectorAll(".quiz").forEach(makeAnswerable);
