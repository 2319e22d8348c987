// The objects of one step: a box for each, and an arrow for each reference between them.
/* global element, button */
/* exported createPicture */

/**
 * @param {Picture} object
 * @param {Picture | undefined} before The same object one step ago.
 * @param {boolean} isOpen Whether to show the rows that are left out at first.
 * @param {() => void} toggle
 * @returns {HTMLElement}
 */
function objectBox(object, before, isOpen, toggle) {
  /** @type {(name: string, value: string, was: string | undefined, to: number | null) => HTMLElement} */
  const row = (name, value, was, to) => {
    const attributes = {
      class: before && was !== value ? "field changed" : "field",
      ...(to !== null && { "data-to": `${to}` }),
    };
    return element("div", attributes, element("span", {}, name), element("span", {}, value));
  };
  /** @type {(picture: Picture) => string} */
  const count = (picture) => `${picture.count ?? "immortal"}`;
  const names = object.names.length ? [element("small", {}, `${object.names.join(", ")} → `)] : [];
  const { more = [], unlisted = 0 } = object;
  const hidden = more.length + unlisted;
  // The last of the fields only says that there are more.
  const fields = hidden ? [...object.fields.slice(0, -1), ...(isOpen ? more : [])] : object.fields;
  const opener = button(isOpen ? "Show fewer" : `Show ${hidden.toLocaleString("en")} more`, toggle);
  if (!isOpen && unlisted && more.length) opener.textContent = `Show ${more.length} of ${hidden.toLocaleString("en")} more`;
  opener.ariaExpanded = `${isOpen}`;
  const earlier = [...(before?.fields ?? []), ...(before?.more ?? [])];
  return element(
    "div",
    { class: object.focus ? "object focus" : "object", "data-id": `${object.id}` },
    element("div", { class: "title" }, ...names, object.label),
    row("ob_refcnt", count(object), before && count(before), null),
    ...fields.map(([name, value, to]) => {
      const was = earlier.find((field) => field[0] === name)?.[1];
      // A row that was not listed before need not be new.
      return row(name, value, was ?? (before?.unlisted ? value : undefined), to);
    }),
    ...(isOpen && unlisted ? [element("div", { class: "field" }, element("span", {}, `and ${unlisted.toLocaleString("en")} others`))] : []),
    ...(hidden ? [opener] : []),
  );
}

/**
 * A curve from a field to a box's title, through the gap between the two columns.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {DOMRect} frame
 * @returns {string}
 */
function arrowPath(from, to, frame) {
  const middle = frame.width / 2;
  /** @type {(box: DOMRect) => [number, number]} */
  const innerEdge = (box) => [
    (box.left - frame.left < middle - 40 ? box.right : box.left) - frame.left,
    box.top + box.height / 2 - frame.top,
  ];
  const [[x1, y1], [x2, y2]] = [innerEdge(from), innerEdge(to)];
  const back = x2 < middle ? 6 : -6;
  const head = `M${x2 + back},${y2 - 4} L${x2},${y2} L${x2 + back},${y2 + 4}`;
  return `M${x1},${y1} C${middle},${y1} ${middle},${y2} ${x2},${y2} ${head}`;
}

/**
 * @param {HTMLElement} canvas
 * @param {Picture[]} objects
 * @param {Picture[]} earlier The objects of the step before.
 * @param {Set<string>} opened The boxes that show all their rows.
 * @returns {void}
 */
function drawPicture(canvas, objects, earlier, opened) {
  const columns = [element("div"), element("div")];
  const heights = [0, 0];
  for (const object of objects) {
    const before = earlier.find(({ id, label }) => id === object.id && label === object.label);
    const shorter = heights[1] < heights[0] ? 1 : 0;
    const key = `${object.id} ${object.label}`;
    const toggle = () => {
      if (!opened.delete(key)) opened.add(key);
      drawPicture(canvas, objects, earlier, opened);
      /** @type {HTMLElement} */ (canvas.querySelector(`[data-id="${object.id}"] button`)).focus({ preventScroll: true });
    };
    columns[shorter].append(objectBox(object, before, opened.has(key), toggle));
    heights[shorter] += object.fields.length + 3;
  }
  const arrows = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  arrows.setAttribute("aria-hidden", "true");
  canvas.replaceChildren(...(objects.length ? [...columns, arrows] : ["No objects to show."]));

  const frame = canvas.getBoundingClientRect();
  for (const field of canvas.querySelectorAll("[data-to]")) {
    const title = canvas.querySelector(`[data-id="${field.getAttribute("data-to")}"] .title`);
    if (!title) continue;
    const path = document.createElementNS(arrows.namespaceURI, "path");
    path.setAttribute("d", arrowPath(field.getBoundingClientRect(), title.getBoundingClientRect(), frame));
    arrows.append(path);
  }
}

/** @returns {{root: HTMLElement, draw: (objects: Picture[], earlier: Picture[]) => void}} */
function createPicture() {
  const root = element("div", { class: "picture" });
  /** @type {Set<string>} */
  const opened = new Set();
  return { root, draw: (objects, earlier) => drawPicture(root, objects, earlier, opened) };
}
