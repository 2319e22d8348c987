// Makes the page that holds the whole book ready for paper.
/* global drawDiagrams */

/**
 * Moves a question's answer to the end of its page, where it is not seen by accident.
 * @param {Element} quiz
 * @returns {void}
 */
function moveAnswer(quiz) {
  const answer = /** @type {HTMLElement} */ (quiz.querySelector(":scope > details"));
  let [heading, end] = [quiz, quiz];
  while (!heading.matches("h2") && heading.previousElementSibling) heading = heading.previousElementSibling;
  // mdBook puts a page break between one page and the next.
  while (end.nextElementSibling?.matches(':not([style*="break-before"])')) end = end.nextElementSibling;
  answer.querySelector("summary")?.replaceChildren(`Answer to ${heading.textContent}`);
  end.after(answer);
}

if (/\/print(\.html)?$/.test(location.pathname)) {
  document.querySelectorAll(".quiz").forEach(moveAnswer);
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  // mdBook prints as soon as the page has loaded, which is before the diagrams are there.
  const drawn = drawDiagrams();
  const printNow = window.print.bind(window);
  window.print = () => void drawn.finally(printNow);
}
