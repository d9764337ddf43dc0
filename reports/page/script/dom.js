// Builds elements. Text enters the page only as text nodes, never as markup.

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

export const note = (...children) => element("p", { className: "note" }, children);
export const scrolling = (table) => element("div", { className: "scroll" }, table);
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
}

// Gives a node a name that its successor will have too, so that the focus outlives a redraw.
export function keyed(key, node) {
  node.dataset.key = key;
  return node;
}

export const findKeyed = (key) => key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
