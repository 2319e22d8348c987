// The Lab: a workbench whose program is named by the page's address.
/* global button, createWorkbench */

(() => {
  const home = document.getElementById("lab");
  if (!home) return;
  const gallery = [...document.querySelectorAll("a[data-program]")];
  /** @type {ReturnType<typeof createWorkbench> | undefined} */
  let bench;

  /** @returns {{original: string, draftName: string, example?: string, note: string}} */
  function addressedProgram() {
    const address = new URLSearchParams(location.hash.slice(1));
    const shared = address.get("program");
    if (shared !== null) {
      const note = "This program came in a link. It runs only when you ask.";
      return { original: shared.replace(/\r\n?/g, "\n"), draftName: `link:${shared}`, note };
    }
    const chosen = gallery.find((link) => link.getAttribute("data-example") === address.get("example"));
    const link = chosen ?? gallery[0];
    const example = link.getAttribute("data-example") ?? "";
    const original = decodeURIComponent(link.getAttribute("data-program") ?? "");
    return { original, draftName: `lab:${chosen ? example : ""}`, example, note: "" };
  }

  /** @returns {Promise<void>} */
  async function share() {
    const link = new URL(`#${new URLSearchParams({ program: bench?.editor.value ?? "" })}`, location.href);
    history.replaceState(null, "", link);
    // From here on the link is the program, and edits are kept under it.
    open();
    bench?.say("The link to this program is in the address bar.");
    await navigator.clipboard?.writeText(link.href).then(
      () => bench?.say("The link to this program is in the address bar, and has been copied."),
      () => {},
    );
  }

  /** @returns {void} */
  function open() {
    const program = addressedProgram();
    bench?.clear();
    bench = createWorkbench(program);
    bench.toolbar.lastChild?.before(button("Share", share));
    bench.say(program.note);
    home?.replaceChildren(bench.root);
  }

  addEventListener("hashchange", () => {
    if (!/^#(program|example)=/.test(location.hash)) return;
    open();
    home.scrollIntoView({ block: "center" });
  });
  open();
})();
