// The table of every cell, with each field of each metric.
import { controls, rowLimit, showMore, textBox } from "./controls.js";
import { collator, printed, run } from "./data.js";
import { element, fill, keyed, note, scrolling } from "./dom.js";
import { filtered } from "./filter.js";
import { headings, orderOf, sorted } from "./sorting.js";
import { topicsLink } from "./topics.js";

// A column for each field of a measure's metric, the ranked one first.
function fieldColumns(measure) {
  const fields = [measure.field, ...[...measure.fields.keys()].filter((field) => field !== measure.field)];
  return fields.map((field) => ({
    name: `${measure.metric}:${measure.fields[field]}`,
    label: fields.length > 1 ? measure.fields[field].toUpperCase() : "Mean",
    value: (cell) => cell.means?.[measure.index][field] ?? "",
    direction: -measure.sign,
    measure,
  }));
}

// Cells are ranked only against those of their own budget, seed and standing.
function sectionsOf(cells) {
  const sections = new Map();
  for (const cell of cells) {
    const { budget, seed, standing } = cell;
    const title = [budget && `Budget ${budget}`, seed && `Seed ${seed}`, standing].filter(Boolean).join(", ");
    if (!sections.has(title)) sections.set(title, { title, cells: [] });
    sections.get(title).cells.push(cell);
  }
  return [...sections.values()].sort((a, b) => collator.compare(a.title, b.title));
}

export function cellsView() {
  const measures = run.measures.filter((measure, i) => run.measures.findIndex((other) => other.metric === measure.metric) === i);
  const scores = measures.flatMap(fieldColumns);
  const columns = [{ name: "cell", label: "Cell", value: (cell) => cell.name, direction: 1 }, ...scores];
  const filter = textBox("Filter", "filter", "mead stemming=root,raw threshold>=0.3", { rows: "" });
  const results = element("div");

  function row(corpus, cell) {
    const figures = cell.error
      ? element("td", { colSpan: scores.length }, `failed: ${cell.error}`)
      : scores.map((column) => element("td", { className: "n" }, printed(column.value(cell), column.measure)));
    return element(
      "tr",
      {},
      element(
        "td",
        {},
        cell.error ? keyed(`cell ${cell.name}`, element("span", { tabIndex: -1 }, cell.name)) : topicsLink(corpus, cell, cell.name),
      ),
      figures,
    );
  }

  function show(corpus) {
    const { cells, strangers } = filtered(corpus, filter.show());
    const order = orderOf("sort", columns, scores[0]);
    const limit = rowLimit("rows");
    const sections = sectionsOf(sorted(cells, order));
    const groups = measures.map((measure) => element("th", { colSpan: measure.fields.length }, measure.group));
    const head = element("thead", {}, element("tr", { className: "groups" }, element("th"), groups), headings(columns, order));
    const bodies = sections.map(({ title, cells }) => {
      const heading = element("tr", { className: "section" }, element("th", { colSpan: columns.length }, element("span", {}, title)));
      return element(
        "tbody",
        {},
        title && heading,
        cells.slice(0, limit).map((cell) => row(corpus, cell)),
      );
    });
    const shown = sections.reduce((sum, section) => sum + Math.min(limit, section.cells.length), 0);
    const next = sections.find((section) => section.cells.length > limit)?.cells[limit];
    fill(
      results,
      strangers.length > 0 && element("aside", {}, `No cell has the parameter ${strangers[0]}. They have ${corpus.params.join(", ")}.`),
      scrolling(element("table", {}, head, bodies)),
      showMore("rows", shown, cells.length, "cell", `cell ${next?.name}`),
      note("The top score of many cells is optimistic; a cv: or dev: cell was chosen without the topics that score it."),
    );
  }

  return { node: element("section", { id: "cells" }, controls(filter), results), show };
}
