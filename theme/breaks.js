// Lets a long path or qualified name in the text wrap at its joints, and not in mid-word.
/* global element */

for (const code of document.querySelectorAll("main :not(pre) > code:not(:has(*))")) {
  const text = code.textContent ?? "";
  if (text.length < 20) continue;
  const parts = text.split(/(?<=\w\/|\w::)/);
  code.replaceChildren(...parts.flatMap((part, i) => (i ? [element("wbr"), part] : part)));
}
