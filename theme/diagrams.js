// Draws the page's Mermaid diagrams, and draws them again when the theme changes.
// Mermaid is large, so a page with no diagram never loads it.
(() => {
  const DARK_THEMES = ["ayu", "coal", "navy"];
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const diagrams = [...document.querySelectorAll("pre.mermaid")].map((element) => ({
    element,
    source: element.textContent ?? "",
  }));
  if (diagrams.length === 0) return;

  let drawnIn = "";
  let count = 0;

  /** @returns {Promise<void>} */
  async function draw() {
    const { classList } = document.documentElement;
    const theme = DARK_THEMES.some((name) => classList.contains(name)) ? "dark" : "neutral";
    if (theme === drawnIn) return;
    drawnIn = theme;
    const mermaid = Reflect.get(window, "mermaid");
    const fontFamily = getComputedStyle(document.body).fontFamily;
    await document.fonts.ready;
    mermaid.initialize({
      startOnLoad: false,
      theme,
      themeVariables: { fontFamily, fontSize: "14px" },
      flowchart: { nodeSpacing: 30, rankSpacing: 36, padding: 10, wrappingWidth: 260 },
      sequence: { mirrorActors: false },
    });
    for (const { element, source } of diagrams) {
      element.innerHTML = (await mermaid.render(`diagram-${count++}`, source)).svg;
      element.setAttribute("data-drawn", theme);
    }
  }

  const library = document.createElement("script");
  library.src = new URL("../vendor/mermaid.min.js", script.src).href;
  library.addEventListener("load", () => {
    let drawing = draw();
    const redraw = () => (drawing = drawing.finally(draw));
    new MutationObserver(redraw).observe(document.documentElement, {
      attributeFilter: ["class"],
    });
  });
  document.head.append(library);
})();
