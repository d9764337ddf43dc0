// Two cells, A and B, topic by topic: a list of their scores, and one topic to read.
import { chosen, go, link, wanted } from "./address.js";
import { controls, menu, rowLimit, showMore, textBox } from "./controls.js";
import { bestOf, competes, printed, run, signed } from "./data.js";
import { favoured, overall } from "./difference.js";
import { counted, element, fill, keyed, scrolling } from "./dom.js";
import { folded } from "./filter.js";
import { badge, readingPane } from "./reading.js";
import { comparedPairs } from "./report.js";
import { headings, orderOf, sorted } from "./sorting.js";

const nobody = { name: "-", label: "none" };

const sameBudget = (a, b) => !a.budget || !b.budget || a.budget === b.budget;
const areRivals = (a, b) => sameBudget(a, b) && a.seed === b.seed;

// A link that opens a cell as A. The reader's B stays if it is a fair rival.
export function topicsLink(corpus, cell, text) {
  const b = wanted("b") && corpus.cells.find((other) => other.name === wanted("b"));
  return link(`cell ${cell.name}`, { view: "topics", a: cell.name, b: b && b !== cell && areRivals(cell, b) ? b.name : "" }, text);
}

// Unless the address names them, A and B are cells that a table compares, or else the best.
function pairOf(corpus, cells) {
  const byName = new Map(cells.map((cell) => [cell.name, cell]));
  const pairs = comparedPairs(corpus).map((names) => names.map((name) => byName.get(name)));
  const bestBeside = (cell, but) =>
    bestOf(
      cells.filter((other) => other !== but && competes(other) && areRivals(cell, other)),
      run.measures[0],
    );
  const a = chosen("a", cells, pairs[0]?.[0] ?? bestBeside(cells[0]) ?? cells[0]);
  const rivals = [...pairs.filter(([first]) => first === a), ...pairs].map(([, b]) => b);
  const b = chosen("b", [nobody, ...cells], rivals.find((b) => b && b !== a && areRivals(a, b)) ?? bestBeside(a, a) ?? nobody);
  return b === nobody ? [a] : [a, b];
}

// The columns of a table of scores, whose rows are topics.
function scoreColumns(cells, measure) {
  const [a, b] = cells.map((cell) => cell.byTopic(measure));
  const column = (name, label, value, print) => ({ name, label, value, print, measure, direction: -measure.sign });
  const first = column("a", "A", (topic) => a[topic], printed);
  if (!b) return [first];
  return [first, column("b", "B", (topic) => b[topic], printed), column("difference", "A − B", (topic) => a[topic] - b[topic], signed)];
}

function scoreCell({ name, value, print, measure }, topic) {
  return element("td", { className: `n ${name === "difference" ? favoured(value(topic), measure) : ""}` }, print(value(topic), measure));
}

// One topic's scores, with a column for each measure.
function topicScores(cells, topic) {
  const byMeasure = run.measures.map((measure) => scoreColumns(cells, measure));
  const head = element(
    "tr",
    {},
    element("td"),
    run.measures.map((measure) => element("th", { className: "n" }, measure.label)),
  );
  const rows = byMeasure[0].map(({ label }, i) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      byMeasure.map((columns) => scoreCell(columns[i], topic)),
    ),
  );
  return scrolling(element("table", { className: "topic-scores" }, element("thead", {}, head), element("tbody", {}, rows)));
}

function leftOut({ topicCount, topics, withTexts, opening }) {
  if (withTexts.length === topicCount) return "";
  const [what, rest] =
    topics.length < topicCount ? ["scores and texts", " Means are over all topics."] : ["texts", " The others' names are grey."];
  const later = withTexts.length - opening;
  const which = `the first ${opening.toLocaleString("en")}${later ? `, and the ${later.toLocaleString("en")} others on which the cells differ most` : ""}`;
  const held = `${withTexts.length.toLocaleString("en")} of ${counted(topicCount, "topic")}`;
  return `This page holds the ${what} of ${held}: ${which}.${rest} scores.csv and summaries.jsonl hold everything.`;
}

export function topicsView() {
  let shown = {}; // what the address may leave to defaults, which a change of something else must not move
  const others = (key) => () => Object.fromEntries(Object.entries(shown).filter(([other]) => other !== key));
  const [first, second, metric] = [
    menu(badge("a"), "a", others("a")),
    menu(badge("b"), "b", others("b")),
    menu("Metric", "metric", others("metric")),
  ];
  const swap = keyed("swap", element("button", { onclick: () => go({ ...shown, a: shown.b, b: shown.a }) }, "Swap"));
  const find = textBox("Find a topic", "find", "", { listed: "" });
  const summary = element("div", { className: "overall" });
  const warnings = element("div");
  const list = element("div", { className: "scroll topic-list" });
  const more = element("div");
  const head = element("div", { className: "topic-head" });
  const reading = readingPane();
  const pane = element("div", { className: "topic" }, head, reading.node);

  function showList(corpus, columns, order, topics, current) {
    const limit = rowLimit("listed");
    const listed = topics.slice(0, limit);
    const withTexts = new Set(corpus.withTexts);
    const rows = (topics.indexOf(current) < limit ? listed : [...listed, current]).map((topic) => {
      const name = element("td", {}, link(`topic ${corpus.topics[topic]}`, { topic: corpus.topics[topic] }, corpus.topics[topic]));
      const properties = { className: withTexts.has(topic) ? "" : "no-texts", ariaCurrent: topic === current ? "true" : null };
      return element(
        "tr",
        properties,
        name,
        columns.slice(1).map((column) => scoreCell(column, topic)),
      );
    });
    fill(list, element("table", {}, element("thead", {}, headings(columns, order)), element("tbody", {}, rows)));
    fill(more, showMore("listed", listed.length, topics.length, "topic", `topic ${corpus.topics[topics[limit]]}`));
  }

  // Brings a newly opened topic's row into the list's window, and its texts into the page's.
  function reveal() {
    const row = list.querySelector("[aria-current]");
    if (row)
      list.scrollTop = Math.min(
        Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
        row.offsetTop - 2 * row.offsetHeight,
      );
    if (head.getBoundingClientRect().top < 0) pane.scrollIntoView();
  }

  function showTopic(corpus, cells, measure, topics, current) {
    pane.hidden = current === undefined;
    if (pane.hidden) return;
    const step = (label, by) => {
      const onclick = () => go({ topic: corpus.topics[topics.at((topics.indexOf(current) + by) % topics.length)] });
      return keyed(label, element("button", { onclick, disabled: topics.length === 0 }, label));
    };
    const title = element("h2", {}, `Topic ${corpus.topics[current]}`);
    fill(head, element("div", {}, title, controls(step("Previous", -1), step("Next", 1))), topicScores(cells, current));
    reading.show(corpus, current, cells, measure);
  }

  function show(corpus) {
    const scored = corpus.cells.filter((cell) => !cell.error);
    const cells = pairOf(corpus, scored);
    const [a, b = nobody] = cells;
    const measure = chosen("metric", run.measures);
    first.show(scored, a);
    second.show([nobody, ...scored], b);
    metric.show(run.measures, measure);
    swap.hidden = b === nobody;
    const budgets = !sameBudget(a, b) && `A has the budget ${a.budget} and B ${b.budget}, so their scores are not comparable.`;
    const seeds = a.seed && "Each cell here is one seed's. The tables show means over seeds.";
    fill(
      warnings,
      [budgets, seeds, leftOut(corpus)].map((text) => text && element("aside", {}, text)),
    );
    fill(summary, overall(corpus, cells, measure));

    const columns = [
      { name: "topic", label: "Topic", value: (topic) => corpus.topics[topic], direction: 1 },
      ...scoreColumns(cells, measure),
    ];
    const order = orderOf("order", columns, columns.at(-1));
    const sought = folded(find.show().trim());
    const topics = sorted(
      corpus.inOrder().filter((topic) => !sought || folded(corpus.topics[topic]).includes(sought)),
      order,
    );
    const id = chosen("topic", corpus.topics, corpus.topics[topics[0]] ?? corpus.topics[0]);
    const current = id === undefined ? undefined : corpus.topics.indexOf(id);
    showList(corpus, columns, order, topics, current);
    showTopic(corpus, cells, measure, topics, current);
    if (id !== shown.topic) reveal();
    shown = { a: a.name, b: b.name, topic: id };
  }

  const side = element("div", { className: "topic-side" }, controls(find), list, more);
  const pair = controls(first, second, swap, metric);
  return { node: element("section", { id: "topics" }, pair, warnings, summary, element("div", { className: "split" }, side, pane)), show };
}
