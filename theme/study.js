// Gives a meeting's sheet its two ways of being printed.
/* global button */

/**
 * Prints with every answer unfolded or none, and then puts the reader's folds back.
 * @param {boolean} withAnswers
 * @returns {void}
 */
function printSheet(withAnswers) {
  const folds = [...document.querySelectorAll("details")];
  const toFlip = folds.filter((fold) => fold.open !== withAnswers);
  for (const fold of toFlip) fold.open = withAnswers;
  const restore = () => toFlip.forEach((fold) => (fold.open = !withAnswers));
  addEventListener("afterprint", restore, { once: true });
  print();
}

// The page that holds the whole book has many titles, and is no handout.
const isHandout = document.querySelector("h1:only-of-type + :is(.sheet-buttons, .chart)") !== null;
document.documentElement.classList.toggle("handout", isHandout);
document.querySelector("h1:only-of-type + .sheet-buttons")?.append(
  button("Print without answers", () => printSheet(false)),
  button("Print with answers", () => printSheet(true)),
);
