// Picks cells by what the reader types: words of their names, and conditions such as threshold>=0.3 or
// stemming=root,raw on any of their parameters, defaults included.
import { run } from "./data.js";

// Letter case is ignored, in Turkish too.
export const folded = (text) => text.normalize().toLowerCase().replaceAll("\u0307", "").replaceAll("ı", "i");

const equal = (have, want) => have === want || (want !== "" && Number(have) === Number(want));
const among = (have, want) => want === "" || [want, ...want.split(",")].some((value) => equal(have, value));

const operators = {
  "=": among,
  "!=": (have, want) => want === "" || !among(have, want),
  "<": (have, want) => Number(have) < Number(want),
  "<=": (have, want) => Number(have) <= Number(want),
  ">": (have, want) => Number(have) > Number(want),
  ">=": (have, want) => Number(have) >= Number(want),
};

const term = /(?:([^\s=!<>"]+)\s*(!=|<=|>=|[=<>])\s*)(?:"([^"]*)"?|(\S*))|"([^"]*)"?|(\S+)/g;

// Returns the cells that meet every term, and the names in it that are no parameter's.
export function filtered(corpus, text) {
  const strangers = [];
  const tests = [...folded(text).matchAll(term)].map(([whole, name, operator, ...values]) => {
    const want = values.find((value) => value !== undefined);
    const inName = (cell, word) => folded(cell.name).includes(word);
    if (!name)
      return (cell) => inName(cell, want) || run.axes.some((axis) => cell.params.has(axis) && equal(folded(cell.params.get(axis)), want));
    const param = corpus.params.find((param) => folded(param) === name);
    if (param) return (cell) => cell.params.has(param) && operators[operator](folded(cell.params.get(param)), want);
    if (!corpus.cells.some((cell) => inName(cell, whole))) strangers.push(name);
    return (cell) => inName(cell, whole);
  });
  return { cells: corpus.cells.filter((cell) => tests.every((test) => test(cell))), strangers };
}
