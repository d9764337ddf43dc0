// A heat map of two axes. Each other axis is held at one value, or left at its best.
import { chosen } from "./address.js";
import { axisNames, neverBest, squaresOf } from "./axes.js";
import { gradient, shade } from "./colours.js";
import { controls, menu } from "./controls.js";
import { bestOf, meanOf, printed, run } from "./data.js";
import { element, fill, note, scrolling } from "./dom.js";
import { topicsLink } from "./topics.js";

const maxValues = 60;
const atBest = { name: "", label: "best" };

const isPlaced = (cell, y, x) => y.of(cell) !== undefined && x.of(cell) !== undefined;

function colourBar(worst, best, measure) {
  const ticks = [0, 0.5, 1].map((share) => element("span", {}, printed(worst + share * (best - worst), measure)));
  return element(
    "div",
    { className: "colour-bar" },
    element("b", {}, measure.label),
    element("div", { style: gradient }),
    element("p", {}, ticks),
  );
}

function drawMap(corpus, cells, y, x, measure) {
  const all = squaresOf(cells, y, x);
  const [rows, columns] = [all.rows.slice(0, maxValues), all.columns.slice(0, maxValues)];
  const judge = measure.ranks ? measure : (run.measures.find((other) => other.ranks) ?? measure);
  const rivals = rows.map((row) => columns.map((column) => all.squares.get(row).get(column) ?? []));
  const winners = rivals.map((row) => row.map((cells) => bestOf(cells, judge)));
  const scores = winners
    .flat()
    .flatMap((cell) => (cell ? meanOf(cell, measure) : []))
    .filter(Number.isFinite);
  if (!scores.length) return [note("No cell with these values has a score.")];
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const [worst, best] = measure.sign > 0 ? [low, high] : [high, low];
  const marksBest = measure.ranks && ![y, x].some((axis) => neverBest.includes(axis.name));

  function square(cell) {
    if (!cell || Number.isNaN(meanOf(cell, measure))) return element("td");
    const score = meanOf(cell, measure);
    const a = Object.assign(topicsLink(corpus, cell, printed(score, measure)), { title: cell.name });
    return element("td", { style: shade((score - worst) / (best - worst || 1)), className: marksBest && score === best ? "best" : "" }, a);
  }

  const head = element(
    "thead",
    {},
    element("tr", { className: "groups" }, element("th"), element("th", { colSpan: columns.length }, x.name)),
    element(
      "tr",
      {},
      [y.name, ...columns].map((value) => element("th", { scope: "col" }, value)),
    ),
  );
  const body = element(
    "tbody",
    {},
    rows.map((row, i) => element("tr", {}, element("th", { scope: "row" }, row), winners[i].map(square))),
  );
  const absent = [...new Set(cells.filter((cell) => !isPlaced(cell, y, x)).map((cell) => cell.method))];
  const most = Math.max(...rivals.flat().map((cells) => cells.length));
  return [
    scrolling(element("table", { className: "heat" }, head, body)),
    colourBar(worst, best, measure),
    most > 1 && note(`A square is the best of up to ${most} cells by ${judge.label}, and so is optimistic.`),
    absent.length > 0 && note(`Not drawn, since an axis does not apply: ${absent.join(", ")}.`),
    Math.max(all.rows.length, all.columns.length) > maxValues && note(`Only the first ${maxValues} values of an axis are drawn.`),
  ];
}

export function heatView() {
  let shown;
  // Choosing the other menu's axis swaps the two.
  const down = menu("Rows", "y", (name) => ({ x: name === shown.x.name ? shown.y.name : shown.x.name }));
  const across = menu("Columns", "x", (name) => ({ y: name === shown.y.name ? shown.x.name : shown.y.name }));
  const metric = menu("Metric", "metric");
  const holds = new Map(axisNames().map((name) => [name, menu(name, `hold.${name}`)]));
  const map = element("div");

  // Returns the test of a cell on one of the other axes. An axis on which the drawn cells agree needs no menu.
  function held(axis, drawn) {
    const present = new Set(drawn.map(axis.of));
    const values = axis.values.filter((value) => present.has(value));
    if (values.length < 2) return () => true;
    const always = neverBest.includes(axis.name);
    const options = always ? values : [atBest, ...values];
    const value = chosen(`hold.${axis.name}`, options);
    holds.get(axis.name).show(options, value);
    return (cell) => value === atBest || axis.of(cell) === value || (axis.of(cell) === undefined && always);
  }

  function show(corpus) {
    const { cells, axes, drawable, pair } = corpus.grid();
    const y = chosen("y", drawable, pair.y);
    const x = chosen(
      "x",
      drawable.filter((axis) => axis !== y),
      y === pair.x ? pair.y : pair.x,
    );
    const measure = chosen("metric", run.measures);
    shown = { y, x };
    down.show(drawable, y);
    across.show(drawable, x);
    metric.show(run.measures, measure);
    for (const hold of holds.values()) hold.node.hidden = true;
    const drawn = cells.filter((cell) => isPlaced(cell, y, x));
    const tests = axes.filter((axis) => axis !== y && axis !== x).map((axis) => held(axis, drawn));
    fill(
      map,
      drawMap(
        corpus,
        cells.filter((cell) => tests.every((test) => test(cell))),
        y,
        x,
        measure,
      ),
    );
  }

  return { node: element("section", { id: "heat" }, controls(down, across, metric, ...holds.values()), map), show };
}
