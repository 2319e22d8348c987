// Making elements. Everything that comes from a program goes in as text.
/* exported element, button, sentence, loadScript, SITE */

/** The address of the book's front folder. */
const SITE = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [title]
 * @returns {HTMLButtonElement}
 */
function button(label, action, title) {
  const made = element("button", { type: "button", ...(title && { title }) }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} path From the book's front folder.
 * @returns {Promise<unknown>}
 */
function loadScript(path) {
  const script = element("script", { src: new URL(path, SITE).href });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${path} could not be loaded.`));
    document.head.append(script);
  });
}

/**
 * A sentence whose code stands between backticks.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function sentence(text) {
  return text.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part));
}
