// The files of the checkout, which say what a page should show.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

/** A file's text, by its path from the root. */
export const read = (path) => readFileSync(root + path, "utf8").replaceAll("\r\n", "\n");

/** What CPython printed, by a path from `tests/cpython/` that has no extension. */
export const recorded = (name) => read(`tests/cpython/${name}.txt`).replace(/.*\n/, "");

/** The name and the built file of each page, in order. */
export const summary = [...read("src/SUMMARY.md").matchAll(/\[(.*)\]\((\S+)\.md\)/g)].map(([, name, path]) => ({
  name: name.replaceAll("`", ""),
  path: `${path}.html`,
}));
