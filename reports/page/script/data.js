// Reads the run that data.go wrote into the page.

// It reads digits as numbers: 1, 2, 10.
export const collator = new Intl.Collator("tr", { numeric: true });

export const run = JSON.parse(document.getElementById("data").textContent);

function numbers(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float64Array(bytes.buffer);
}

export function once(make) {
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

// Gives each cell its params, its means by measure and field, and a function for its scores by topic.
function prepare(corpus, index) {
  const means = numbers(corpus.means);
  const scores = once(() => numbers(corpus.scores));
  const n = corpus.topics.length;
  let [mean, series] = [0, 0];
  for (const cell of corpus.cells) {
    cell.params = new Map(corpus.params.map((name, i) => [name, cell.values[i]]).filter(([, value]) => value));
    if (cell.selected) cell.params.set("method", cell.name.split(" ")[0]); // as a spec's selectors see it
    cell.budget = cell.params.get("budget") ?? "";
    cell.seed = cell.params.get("seed") ?? "";
    if (cell.error) continue;
    const first = series;
    series += run.measures.length;
    cell.means = run.measures.map((measure) => measure.fields.map(() => means[mean++]));
    cell.byTopic = (measure) => scores().subarray((first + measure.index) * n, (first + measure.index + 1) * n);
  }
  corpus.inOrder = once(() => [...corpus.topics.keys()].sort((i, j) => collator.compare(corpus.topics[i], corpus.topics[j])));
  const lines = once(() => document.querySelectorAll("script.texts")[index].textContent.split("\n"));
  corpus.texts = (topic) => JSON.parse(lines()[corpus.withTexts.indexOf(topic)] ?? "null");
}

run.corpora.forEach(prepare);
run.measures.forEach((measure, index) => {
  Object.assign(measure, { index, sign: measure.direction === "lower" ? -1 : 1, ranks: measure.direction !== "neither" });
});

export const meanOf = (cell, measure) => cell.means[measure.index][measure.field];
export const competes = (cell) => !cell.error && !cell.standing && !cell.selected;

// Scores closer than this are equal, as in the tables.
export const tie = 1e-12;

// The first of the cells that are best on a measure. A cell that nobody rated has no mean, and is never best.
export function bestOf(cells, measure) {
  const scored = cells.filter((cell) => !Number.isNaN(meanOf(cell, measure)));
  return scored.reduce((best, cell) => (measure.sign * (meanOf(cell, measure) - meanOf(best, measure)) > tie ? cell : best), scored[0]);
}

// Prints a score as the tables do. They round an exact half to even, and toFixed rounds it up.
export function printed(score, { digits, scale }) {
  if (!Number.isFinite(score)) return "";
  const size = Math.abs(score * scale);
  const isHalf = (size * 2 ** (digits + 1)) % 2 === 1;
  const text = (isHalf ? (2 * Math.round((size * 10 ** digits) / 2)) / 10 ** digits : size).toFixed(digits);
  return score < 0 && Number(text) ? `-${text}` : text;
}

export function signed(difference, measure) {
  const text = printed(difference, measure);
  return Number(text) > 0 ? `+${text}` : text;
}
