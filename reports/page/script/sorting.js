// Orders rows. The address holds an order as a column's name, after a minus if it is descending.
import { go, wanted } from "./address.js";
import { collator } from "./data.js";
import { element, keyed } from "./dom.js";

const isEmpty = (value) => value === "" || Number.isNaN(value);

// Numbers go by value, before texts. Empty values come last in either direction.
export function compare(a, b, direction = 1) {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) - isEmpty(b);
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}

export const numberOrText = (text) => (text === "" || Number.isNaN(Number(text)) ? text : Number(text));

// A column has a name, a value for each row, and the direction that it is first sorted in.
// This returns the order under a key: its column, which may be none, and its direction.
export function orderOf(key, columns, fallback) {
  const column = columns.find((column) => column.name === wanted(key).replace(/^-/, ""));
  if (!column) return { key, column: fallback, direction: fallback?.direction };
  return { key, column, direction: wanted(key).startsWith("-") ? -1 : 1 };
}

export function sorted(rows, { column, direction }) {
  if (!column) return rows;
  return rows
    .map((row) => [column.value(row), row])
    .sort((a, b) => compare(a[0], b[0], direction))
    .map(([, row]) => row);
}

// Makes a heading show the order, and change it.
export function sortBy(heading, column, order) {
  const active = order.column === column;
  const next = active ? -order.direction : column.direction;
  if (!heading.querySelector("button"))
    heading.append(keyed(`${order.key} ${column.name}`, element("button", {}, [...heading.childNodes])));
  heading.classList.add("sortable");
  heading.onclick = () => go({ [order.key]: (next < 0 ? "-" : "") + column.name });
  if (active) heading.setAttribute("aria-sort", order.direction < 0 ? "descending" : "ascending");
  else heading.removeAttribute("aria-sort");
  return heading;
}

export const headings = (columns, order) =>
  element(
    "tr",
    {},
    columns.map((column, i) => sortBy(element("th", { scope: "col", className: i ? "n" : "" }, column.label), column, order)),
  );
