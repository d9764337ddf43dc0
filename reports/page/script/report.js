// Shows the tables and figures that stand in the page: the first few as an overview, or all of a corpus's.
import { link, wanted } from "./address.js";
import { element, fill, keyed } from "./dom.js";
import { orderOf, sortBy, sorted } from "./sorting.js";

// A number sorts by its value, whatever follows it, and so does <0.001.
function sortValue(cell) {
  const text = cell?.textContent ?? "";
  const number = Number.parseFloat(text.replace("−", "-").replace(/^</, ""));
  return Number.isNaN(number) || !(cell.classList.contains("n") || Number(text) === number) ? text : number;
}

// Returns a function that puts a table in the address's order. Rows stay within their section, and totals last.
function sorter(table) {
  const headings = [...table.tHead.lastElementChild.cells];
  const columns = headings.map((heading, i) => ({
    name: String(i + 1),
    value: (row) => sortValue(row.cells[i]),
    direction: heading.classList.contains("n") ? -1 : 1,
  }));
  const bodies = [...table.tBodies].map((body) => [body, [...body.querySelectorAll("tr:not(.section, .total)")]]);
  return () => {
    const order = orderOf(`sort.${table.closest("article").dataset.name}`, columns);
    for (const [i, heading] of headings.entries()) if (heading.textContent) sortBy(heading, columns[i], order);
    for (const [body, rows] of bodies) {
      const total = body.querySelector(".total");
      for (const row of sorted(rows, order)) body.insertBefore(row, total);
    }
  };
}

export function reportView() {
  const node = document.getElementById("report");
  const sorters = [...node.querySelectorAll("table")].map(sorter);
  for (const [i, a] of node.querySelectorAll("a").entries()) keyed(`report ${i}`, a);
  const contents = element("nav", { className: "contents", ariaLabel: "Tables and figures" });
  const onward = element("p", { className: "onward" });
  node.prepend(contents);
  node.append(onward);
  let reached;

  function show(corpus, view) {
    node.className = view;
    for (const section of node.querySelectorAll("section[data-corpus]")) section.hidden = section.dataset.corpus !== corpus.name;
    for (const sort of sorters) sort();
    const items = [...node.querySelectorAll("section:not([hidden]) article[data-name]")];
    const entry = (item) => link(item.id, { item: item.id }, element("small", {}, item.dataset.kind), " ", item.dataset.title);
    fill(contents, items.map(entry));
    fill(onward, link("onward", { view: "tables", item: "" }, `All ${items.length} tables and figures`));
    const item = view === "tables" ? items.find((item) => item.id === wanted("item")) : undefined;
    if (item && item !== reached) queueMicrotask(() => reach(item)); // after the focus is put back
    reached = item;
  }

  function reach(item) {
    item.scrollIntoView();
    item.focus({ preventScroll: true });
  }

  contents.onclick = () => {
    reached = undefined;
  };
  return { node, show };
}

// The cells that the report's tables compare on a corpus, as pairs of names.
export function comparedPairs(corpus) {
  return [...document.querySelectorAll("#report td a")]
    .map((a) => new URLSearchParams(a.hash.slice(1)))
    .filter((target) => target.get("corpus") === corpus.name && target.has("b"))
    .map((target) => [target.get("a"), target.get("b")]);
}
