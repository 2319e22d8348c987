// Prints the first three hits for each line of a file: `node tests/browser/hits.js FILE`.
import { readFileSync } from "node:fs";
import { launch } from "./hosting.js";
import { search } from "./searching.js";
import { serve } from "./server.js";

if (process.argv.length !== 3) {
  console.error("usage: node tests/browser/hits.js FILE\nFILE has one query on each line.");
  process.exit(2);
}
const queries = readFileSync(process.argv[2], "utf8").split("\n").map((line) => line.trim());

const server = process.env.BOOK_ADDRESS ? null : await serve();
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(new URL("appendix/glossary.html", process.env.BOOK_ADDRESS ?? server.address).href);
  for (const query of queries.filter(Boolean)) {
    const hits = (await search(page, query)).slice(0, 3);
    console.log(`\n${query}${hits.length ? "" : "\n  No hits."}`);
    hits.forEach(({ address, title, excerpt }, i) => console.log(`  ${i + 1}. ${title}  [${address}]\n     ${excerpt}`));
  }
} finally {
  await browser.close();
  server?.stop();
}
