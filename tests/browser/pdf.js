// Prints the site in book/ as one PDF, with page numbers in its contents.
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { launch } from "./hosting.js";
import { root } from "./repository.js";

/**
 * The number of the sheet that each link target is on. Chromium names them by their ids.
 * @param {Buffer} pdf
 * @param {string[]} ids
 * @returns {Promise<number[]>}
 */
async function sheetNumbers(pdf, ids) {
  const file = await getDocument({ data: new Uint8Array(pdf) }).promise;
  const sheets = [];
  for (const id of ids) {
    const destination = await file.getDestination(id);
    if (!destination) throw new Error(`#${id} is in the contents, but was not printed`);
    sheets.push((await file.getPageIndex(destination[0])) + 1);
  }
  await file.destroy();
  return sheets;
}

/**
 * Prints once to learn where each title falls, and again with those numbers filled in.
 * @param {import("playwright-core").Page} page
 * @param {string} format
 * @returns {Promise<Buffer>}
 */
async function printBook(page, format) {
  page.setDefaultTimeout(0);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto(pathToFileURL(`${root}book/print.html`).href);
  await page.evaluate(() => globalThis.drawDiagrams());
  const entries = page.locator(".contents a");
  const ids = await entries.evaluateAll((links) => links.map((link) => link.hash.slice(1)));

  const sheets = await sheetNumbers(await page.pdf({ format }), ids);
  await entries.locator(".sheet").evaluateAll((places, numbers) => places.forEach((place, i) => place.append(numbers[i])), sheets);
  const pdf = await page.pdf({ format, outline: true, tagged: true });
  if (`${await sheetNumbers(pdf, ids)}` !== `${sheets}`) throw new Error("numbering the contents moved a title");
  return pdf;
}

const { values } = parseArgs({
  options: {
    paper: { type: "string", default: "A4" },
    output: { type: "string", default: `${root}target/python-objects.pdf` },
  },
});
// npm runs a script in the package's folder, and says here where it was started.
const output = resolve(process.env.INIT_CWD ?? ".", values.output);
const browser = await launch();
try {
  await writeFile(output, await printBook(await browser.newPage(), values.paper));
  console.log(`The PDF is ${output}`);
} finally {
  await browser.close();
}
