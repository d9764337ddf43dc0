// Works out the axes that a heat map can have.
import { competes, run } from "./data.js";
import { compare, numberOrText } from "./sorting.js";

// Scores at different values of these are not rivals, so no best is taken over them.
export const neverBest = ["budget", "seed"];

export const axisNames = () => [...new Set(["method", ...run.axes, ...neverBest])];

// An axis gives each cell a place. A cell to which it does not apply is placed by the setting that rules it out,
// such as stemming=root on prefix_length. If that is its method, it has no place.
function axisOf(name, cells, names) {
  const having = cells.filter((cell) => cell.params.has(name));
  const seen = names.map((other) => [other, new Set(having.map((cell) => cell.params.get(other)))]);
  function placeOf(cell) {
    if (cell.params.has(name)) return cell.params.get(name);
    const [cause] = seen.find(([other, values]) => other !== name && cell.params.has(other) && !values.has(cell.params.get(other))) ?? [];
    if (cause === "method" || neverBest.includes(name)) return undefined;
    return cause ? `${cause}=${cell.params.get(cause)}` : "not set";
  }
  const places = new Map(cells.map((cell) => [cell, placeOf(cell)]));
  const own = [...new Set(having.map((cell) => cell.params.get(name)))];
  if (own.every((value) => !Number.isNaN(Number(value)))) own.sort((a, b) => compare(numberOrText(a), numberOrText(b)));
  const values = [...new Set([...own, ...places.values()])].filter((value) => value !== undefined);
  return { name, values, varies: own.length > 1, of: (cell) => places.get(cell) };
}

// Puts each cell that has a place on both axes into its square: squares.get(row).get(column) lists them.
export function squaresOf(cells, y, x) {
  const squares = new Map();
  const used = new Set();
  for (const cell of cells) {
    const [row, column] = [y.of(cell), x.of(cell)];
    if (row === undefined || column === undefined) continue;
    if (!squares.has(row)) squares.set(row, new Map());
    if (!squares.get(row).has(column)) squares.get(row).set(column, []);
    squares.get(row).get(column).push(cell);
    used.add(column);
  }
  return { squares, rows: y.values.filter((row) => squares.has(row)), columns: x.values.filter((column) => used.has(column)) };
}

// How much a map shows: its filled squares, discounted steeply for the empty ones.
function worth(cells, y, x) {
  const { squares, rows, columns } = squaresOf(cells, y, x);
  const filled = [...squares.values()].reduce((sum, row) => sum + row.size, 0);
  const share = filled / (rows.length * columns.length);
  return rows.length > 1 && columns.length > 1 && share > 0.5 ? filled * share ** 4 : 0;
}

// Returns a corpus's competing cells, the axes on which they differ, those that can be drawn, and the pair to open on.
// It has no pair if no map of at least two rows and two columns would be more than half full.
export function gridOf(corpus) {
  const cells = corpus.cells.filter(competes);
  const names = axisNames();
  const axes = names.map((name) => axisOf(name, cells, names)).filter((axis) => axis.varies);
  const drawable = axes.filter((axis) => axis.name !== "budget"); // one colour scale would rank the budgets
  const pairs = drawable.flatMap((y, i) => drawable.slice(i + 1).map((x) => ({ y, x, worth: worth(cells, y, x) })));
  return { cells, axes, drawable, pair: pairs.filter((pair) => pair.worth).sort((a, b) => b.worth - a.worth)[0] };
}
