// Reads back what was printed.
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** The bottom margin of theme/print.css, in points. */
const FOOT = (22 * 72) / 25.4;

/** A PDF cannot be relied on for spaces or ligatures, so text is compared without them. */
export const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");

const joined = (items) => squeezed(items.map(({ str }) => str).join(""));

/** For each sheet of a PDF, its squeezed `text`, and its `foot` from left to right. */
export async function sheetsOf(pdf) {
  const file = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise;
  const sheets = [];
  for (let number = 1; number <= file.numPages; number++) {
    const { items } = await (await file.getPage(number)).getTextContent();
    const foot = items.filter(({ transform }) => transform[5] < FOOT).sort((a, b) => a.transform[4] - b.transform[4]);
    sheets.push({ text: joined(items.filter((item) => !foot.includes(item))), foot: joined(foot) });
  }
  await file.destroy();
  return sheets;
}

/** The squeezed text of all the sheets. */
export const textOf = async (pdf) => (await sheetsOf(pdf)).map(({ text }) => text).join("");
