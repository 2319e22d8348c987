// The objects of one step: a box for each, and an arrow for each reference between them.
/* global element */
/* exported drawPicture */

/**
 * @param {Picture} object
 * @param {Picture | undefined} before The same object one step ago.
 * @returns {HTMLElement}
 */
function objectBox(object, before) {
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
  return element(
    "div",
    { class: object.focus ? "object focus" : "object", "data-id": `${object.id}` },
    element("div", { class: "title" }, ...names, object.label),
    row("ob_refcnt", count(object), before && count(before), null),
    ...object.fields.map(([name, value, to]) =>
      row(name, value, before?.fields.find((field) => field[0] === name)?.[1], to),
    ),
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
 * @returns {void}
 */
function drawPicture(canvas, objects, earlier) {
  const columns = [element("div"), element("div")];
  const heights = [0, 0];
  for (const object of objects) {
    const before = earlier.find(({ id, label }) => id === object.id && label === object.label);
    const shorter = heights[1] < heights[0] ? 1 : 0;
    columns[shorter].append(objectBox(object, before));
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
