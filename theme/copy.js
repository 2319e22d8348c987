// Makes Copy give what can be run: a whole Rust program, and commands without prompts.

/**
 * @param {Element} block
 * @returns {string}
 */
function textToCopy(block) {
  const program = block.closest("[data-copy]")?.getAttribute("data-copy");
  if (program) return decodeURIComponent(program);
  const text = block.querySelector("code")?.textContent ?? "";
  if (!text.startsWith("$ ")) return text;
  const commands = text.split("\n").filter((line) => line.startsWith("$ "));
  return commands.map((line) => line.slice(2)).join("\n");
}

// mdBook's button asks this function for its text.
Reflect.set(window, "playground_text", textToCopy);

for (const [figure, label] of [
  [".example", "Copy as a whole program"],
  [".listing", "Copy this excerpt of the library"],
]) {
  for (const copy of document.querySelectorAll(`figure${figure} .clip-button`)) {
    copy.setAttribute("title", label);
    copy.setAttribute("aria-label", label);
  }
}

for (const buttons of document.querySelectorAll(".recorded .buttons")) buttons.remove();
