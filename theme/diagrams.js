// Draws the page's diagrams. Mermaid is large, so it loads only when one is nearly in view,
// or the page is about to be printed.
/* global SITE, loadScript, offerToEnlarge */
/* exported drawDiagrams */

const MERMAID = "vendor/mermaid.min.js";
const diagrams = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("pre.mermaid"))];

/** @type {() => HTMLElement[]} */
const undrawnDiagrams = () => diagrams.filter((one) => one.isConnected && !one.hasAttribute("data-drawn"));

/**
 * A drawing is taller than the description that it replaces, and would push the text down.
 * @returns {() => void} Scrolls what the reader is now looking at back to where it now is.
 */
function holdPlace() {
  const inView = [...document.querySelectorAll(":target"), ...document.querySelectorAll("main > *")].find((block) => {
    const { top, bottom } = block.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  if (!inView) return () => {};
  const { top } = inView.getBoundingClientRect();
  return () => scrollBy(0, inView.getBoundingClientRect().top - top);
}

/** @returns {Promise<void>} */
async function drawWithMermaid() {
  const mermaid = Reflect.get(window, "mermaid");
  const { fontFamily } = getComputedStyle(document.body);
  mermaid.initialize({
    startOnLoad: false,
    theme: "neutral",
    fontFamily,
    themeVariables: { fontFamily, fontSize: "14px" },
    flowchart: { nodeSpacing: 30, rankSpacing: 36, padding: 10, wrappingWidth: 260 },
    sequence: { mirrorActors: false, diagramMarginX: 4, actorMargin: 24, height: 40 },
  });
  const returnToPlace = holdPlace();
  for (const diagram of undrawnDiagrams()) {
    const id = `diagram-${diagrams.indexOf(diagram)}`;
    diagram.innerHTML = (await mermaid.render(id, diagram.dataset.source)).svg;
    const width = diagram.querySelector("svg")?.viewBox.baseVal.width ?? 0;
    diagram.style.setProperty("--drawn-width", `${width}px`);
    diagram.toggleAttribute("data-drawn", true);
    offerToEnlarge(diagram, width);
  }
  returnToPlace();
}

/** @type {Promise<void> | undefined} */
let drawing;

/** @returns {Promise<void>} Settles when every diagram of the page is drawn. */
function drawDiagrams() {
  return (drawing ??= undrawnDiagrams().length ? loadScript(MERMAID).then(drawWithMermaid) : Promise.resolve());
}

const approach = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && drawDiagrams(),
  { rootMargin: "400px" },
);
for (const diagram of diagrams) approach.observe(diagram.parentElement ?? diagram);

// From a disk there is no download to save.
if (location.protocol === "file:") drawDiagrams();

// A script that asks to print can be kept waiting. mdBook's asks as soon as print.html loads.
const printAtOnce = window.print.bind(window);
window.print = () => void drawDiagrams().finally(printAtOnce);

// The browser's own Print command cannot, so the download has to block. Mermaid then waits
// only on its own promises, which all settle before the browser lays out the sheets.
addEventListener("beforeprint", () => {
  if (!undrawnDiagrams().length) return;
  const request = new XMLHttpRequest();
  request.open("GET", new URL(MERMAID, SITE), false);
  request.send();
  if (request.status !== 200) return;
  document.head.appendChild(document.createElement("script")).text = request.responseText;
  drawing = drawWithMermaid();
});

// Firefox copies the page for the printer too soon even for that, so it draws in advance.
if (navigator.userAgent.includes("Firefox/")) drawDiagrams();
