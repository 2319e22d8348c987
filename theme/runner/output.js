// What a run printed, and how it failed.
/* global element */
/* exported createOutput, failingLine, errorText */

/**
 * @param {RunReport} report
 * @returns {number | null} The innermost line of the reader's program in the last traceback.
 */
function failingLine({ ending, errors }) {
  if (ending !== "raised" && ending !== "unsupported") return null;
  const place = [...errors.matchAll(/^ {2}File "<program>", line (\d+)/gm)].at(-1);
  return place ? Number(place[1]) : null;
}

/**
 * @param {string} errors
 * @returns {HTMLElement[]}
 */
function errorText(errors) {
  return errors ? [element("span", { class: "error" }, errors)] : [];
}

/**
 * @returns {{root: HTMLElement, print: (text: string) => void,
 *   show: (printed: string, errors: string) => void, reveal: () => void}}
 */
function createOutput() {
  const printed = document.createTextNode("");
  const root = element("div", { class: "lines result", tabindex: "0", role: "group", "aria-label": "Output" }, printed);
  return {
    root,
    print: (text) => printed.appendData(text),
    show: (text, errors) => {
      printed.data = text;
      root.replaceChildren(printed, ...errorText(errors));
    },
    reveal: () => {
      // A traceback ends with what went wrong.
      root.scrollTop = root.querySelector(".error") ? root.scrollHeight : 0;
      root.scrollIntoView({ block: "nearest" });
    },
  };
}
