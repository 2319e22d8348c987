// Draws the page's diagrams. Mermaid is large, so it loads only when one is nearly in view.
/* global loadScript */
/* exported drawDiagrams */

const diagrams = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("pre.mermaid"));

/** @returns {Promise<void>} */
async function loadAndDraw() {
  await loadScript("vendor/mermaid.min.js");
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
  for (const [i, diagram] of diagrams.entries()) {
    diagram.innerHTML = (await mermaid.render(`diagram-${i}`, diagram.dataset.source)).svg;
    const width = diagram.querySelector("svg")?.viewBox.baseVal.width;
    diagram.style.setProperty("--drawn-width", `${width}px`);
    diagram.toggleAttribute("data-drawn", true);
  }
}

/** @type {Promise<void> | undefined} */
let drawing;

/** @returns {Promise<void>} Settles when every diagram of the page is drawn. */
function drawDiagrams() {
  return (drawing ??= diagrams.length ? loadAndDraw() : Promise.resolve());
}

const approach = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && drawDiagrams(),
  { rootMargin: "400px" },
);
for (const diagram of diagrams) approach.observe(diagram.parentElement ?? diagram);

// From a disk there is no download to save.
if (location.protocol === "file:") drawDiagrams();
