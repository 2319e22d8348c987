// A diagram shrinks to fit the column. Where that makes it hard to read, a button undoes it.
/* global button */
/* exported offerToEnlarge */

/** Below this scale, a label of 14 pixels is less than 11. */
const LEGIBLE_SCALE = 0.78;

/**
 * @param {HTMLElement} diagram
 * @param {number} fullWidth In pixels.
 * @returns {void}
 */
function offerToEnlarge(diagram, fullWidth) {
  /** @type {(enlarged: boolean) => void} */
  const show = (enlarged) => {
    diagram.classList.toggle("enlarged", enlarged);
    toggle.textContent = enlarged ? "Fit the diagram" : "Enlarge the diagram";
  };
  const toggle = button("", () => show(!diagram.classList.contains("enlarged")));
  toggle.className = "on-screen";
  diagram.after(toggle);
  show(false);

  /** @returns {void} */
  const review = () => {
    toggle.hidden = diagram.clientWidth >= LEGIBLE_SCALE * fullWidth;
    if (toggle.hidden) show(false);
  };
  review();
  // An observer may not resize what it is being told about, so this waits for a frame.
  new ResizeObserver(() => requestAnimationFrame(review)).observe(diagram);
}
