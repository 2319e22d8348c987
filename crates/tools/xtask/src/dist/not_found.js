// A host shows this page at any missing address, however deep, and the book may be in any
// folder. Its first page is in the nearest folder that has its table of contents.
(async () => {
  const parts = location.pathname.split("/");
  while (parts.pop() !== undefined && parts.length > 0) {
    const folder = `${location.origin}${parts.join("/")}/`;
    if ((await fetch(`${folder}toc.html`, { method: "HEAD" })).ok) {
      document.querySelector("a")?.setAttribute("href", `${folder}index.html`);
      return;
    }
  }
})();
