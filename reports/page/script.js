// Sorts the report's tables, and builds the parts to explore from the data in the page.
// Text enters the page only as text nodes, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const rowsPerPage = 50;
const maxHeatValues = 60;

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) node.append(child);
  return node;
}

const note = (text) => element("p", { className: "note" }, text);
const fixed = (x) => x.toFixed(3);
const scrolling = (table) => element("div", { className: "scroll" }, table);

// A select whose value is the index of the chosen option.
function choice(label, options, chosen, onchange) {
  const select = element("select", { onchange }, options.map((text, i) => element("option", { value: i }, text)));
  select.selectedIndex = chosen;
  return Object.assign(select, { labelled: element("label", {}, label + " ", select) });
}

const controls = (...nodes) => element("div", { className: "controls" }, nodes.map((node) => node.labelled ?? node));

// Sorting

const collator = new Intl.Collator("tr", { numeric: true });

// Numbers go by value, before texts. Empty values come last in either direction.
function compare(a, b, direction) {
  if (a === "" || b === "") return (a === "") - (b === "");
  const [x, y] = [a, b].map((value) => parseFloat(String(value).replace(/^</, "")));
  if (isNaN(x) !== isNaN(y)) return isNaN(x) - isNaN(y);
  return direction * (x - y || collator.compare(a, b));
}

// Calls sort(column, direction) when a heading is clicked. Numeric columns start with the highest.
function onSort(headings, sort) {
  headings.forEach((heading, column) => {
    heading.classList.add("sortable");
    heading.tabIndex = 0;
    heading.onkeydown = (event) => event.key === "Enter" && heading.click();
    heading.onclick = () => {
      const descending = heading.ariaSort ? heading.ariaSort === "ascending" : heading.classList.contains("n");
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = descending ? "descending" : "ascending";
      sort(column, descending ? -1 : 1);
    };
  });
}

// Rows stay within their section.
function makeSortable(table) {
  onSort([...table.tHead.lastElementChild.cells], (column, direction) => {
    for (const body of table.tBodies) {
      const rows = [...body.querySelectorAll("tr:not(.section)")];
      rows.sort((a, b) => compare(a.cells[column].textContent, b.cells[column].textContent, direction));
      for (const row of rows) body.append(row);
    }
  });
}

// Every cell

function cellsView(corpus, open) {
  const columns = [{ name: "Cell", value: (cell) => cell.name }];
  const groups = element("tr", { className: "groups" }, element("th"));
  data.metrics.forEach((metric, m) => {
    for (const i of [2, 0, 1]) columns.push({ name: "PRF"[i], value: (cell) => cell.scores?.[m][i] ?? "" });
    groups.append(element("th", { colSpan: 3 }, metric));
  });
  const cells = [...corpus.cells];
  const headings = columns.map((column, i) => element("th", { className: i ? "n" : "" }, column.name));
  const body = element("tbody");
  const status = element("span");
  let limit = rowsPerPage;
  const search = element("input", { type: "search", size: 40, placeholder: "mead threshold=0.35", oninput: () => show(rowsPerPage) });
  const more = element("button", { onclick: () => show(limit * 4) }, "Show more");

  function row(cell) {
    const name = element("td", {}, element("button", { className: "link", onclick: () => open(cell) }, cell.name), cell.bound ? " (bound)" : "");
    if (cell.error) return element("tr", {}, name, element("td", { colSpan: columns.length - 1 }, "failed: " + cell.error));
    return element("tr", {}, name, columns.slice(1).map((column) => element("td", { className: "n" }, fixed(column.value(cell)))));
  }

  // A word that is a whole part of some name, such as threshold=0.3, does not also match threshold=0.35.
  const parts = new Set(cells.flatMap((cell) => cell.name.toLowerCase().split(" ")));
  function show(rows) {
    limit = rows;
    const words = search.value.toLowerCase().split(/\s+/).map((word) => (word.includes("=") && parts.has(word) ? ` ${word} ` : word));
    const found = cells.filter((cell) => words.every((word) => ` ${cell.name.toLowerCase()} `.includes(word)));
    body.replaceChildren(...found.slice(0, limit).map(row));
    status.textContent = `${Math.min(limit, found.length)} of ${found.length} cells`;
    more.hidden = found.length <= limit;
  }

  onSort(headings, (column, direction) => {
    cells.sort((a, b) => compare(columns[column].value(a), columns[column].value(b), direction));
    show(limit);
  });
  headings[1].click();
  return [
    controls(element("label", {}, "Filter ", search), status, more),
    scrolling(element("table", {}, element("thead", {}, groups, element("tr", {}, headings)), body)),
    note("Click a cell's name to read its summaries."),
  ];
}

// Heat map

const competes = (cell) => !cell.error && !cell.bound && !cell.cv;

function heatView(corpus, open) {
  const cells = corpus.cells.filter(competes);
  const valuesOn = (axis) => {
    const values = [...new Set(cells.map((cell) => cell.values[axis]))];
    return values.every((value) => !isNaN(value)) ? values.sort((a, b) => compare(a, b, 1)) : values;
  };
  const axes = data.axes.map((name, index) => ({ name, index, values: valuesOn(index) })).filter((axis) => axis.values.length > 1);
  if (axes.length < 2) return null;

  const names = axes.map((axis) => axis.name);
  const widest = [...axes].sort((a, b) => b.values.length - a.values.length);
  const down = choice("Rows", names, axes.indexOf(widest[0]), draw);
  const across = choice("Columns", names, axes.indexOf(widest[1]), draw);
  const metric = choice("Metric", data.metrics, 0, draw);
  const held = axes.map((axis) => choice(axis.name, ["best", ...axis.values.map((value) => value || "n/a")], 0, draw));
  const map = element("div");

  function draw() {
    const [y, x] = [axes[down.value], axes[across.value]];
    const f = (cell) => cell.scores[metric.value][2];
    held.forEach((select, i) => (select.labelled.hidden = axes[i] === x || axes[i] === y));
    const isHeld = (cell) => held.every((select, i) => select.labelled.hidden || select.value === "0" || cell.values[axes[i].index] === axes[i].values[select.value - 1]);
    const best = new Map();
    for (const cell of cells.filter(isHeld)) {
      const key = JSON.stringify([cell.values[y.index], cell.values[x.index]]);
      if (!best.has(key) || f(cell) > f(best.get(key))) best.set(key, cell);
    }
    if (best.size === 0) return map.replaceChildren(note("No cell has these values."));
    const scores = [...best.values()].map(f);
    const [low, high] = [Math.min(...scores), Math.max(...scores)];
    const square = (cell) => {
      if (!cell) return element("td");
      const share = (f(cell) - low) / (high - low || 1);
      const td = element("td", {}, element("button", { title: cell.name, className: f(cell) === high ? "best" : "", onclick: () => open(cell) }, fixed(f(cell))));
      Object.assign(td.style, { background: `hsl(205 75% ${97 - 72 * share}%)`, color: share > 0.7 ? "#fff" : "#000" });
      return td;
    };
    const [rows, columns] = [y, x].map((axis) => axis.values.slice(0, maxHeatValues));
    const heading = (value) => element("th", { className: "n" }, value || "n/a");
    map.replaceChildren(
      scrolling(element("table", { className: "heat" },
        element("thead", {}, element("tr", {}, element("th", {}, `${y.name} ↓ ${x.name} →`), columns.map(heading))),
        element("tbody", {}, rows.map((a) => element("tr", {}, heading(a), columns.map((b) => square(best.get(JSON.stringify([a, b]))))))))),
      note(`F from ${fixed(low)} (light) to ${fixed(high)} (dark). Each square is the best of grid over the axes left at "best"; bounds are left out, and n/a is where an axis does not apply. Click a square to read its summaries.`),
      rows.length < y.values.length || columns.length < x.values.length ? note(`Only the first ${maxHeatValues} values of an axis are drawn.`) : "",
    );
  }

  draw();
  return [controls(down, across, metric), controls(...held), map];
}

// Summaries beside their references

// The words that the scorer finds: runs of letters and digits, with any apostrophe inside them.
const wordPattern = /[\p{L}\p{Nd}][\p{L}\p{Nd}\p{M}\u00AD\uFEFF]*(?:['’′][\p{L}\p{Nd}][\p{L}\p{Nd}\p{M}\u00AD\uFEFF]*)*/gu;

// Returns a text's sentences, each with its words' places and the terms that are compared.
function read(topic, text) {
  return text.sentences.map((index) => {
    const sentence = topic.sentences[index];
    const words = [...sentence.matchAll(wordPattern)];
    const terms = topic.terms[index] ?? words.map((word) => word[0].toLocaleLowerCase("tr").replaceAll("ı", "i").replace(/[’′]/g, "'"));
    return { sentence, terms, words: words.length === terms.length ? words : [] };
  });
}

// As in ROUGE, an n-gram may run on from one sentence into the next.
function ngrams(text, n) {
  const terms = text.flatMap((sentence) => sentence.terms);
  return terms.slice(n - 1).map((_, i) => terms.slice(i, i + n).join(" "));
}

function marked(text, others, n) {
  const wanted = new Set(others.flatMap((other) => ngrams(other, n)));
  const covered = new Set();
  const joined = new Set(); // words that share a matching n-gram with the word before
  ngrams(text, n).forEach((gram, start) => {
    for (let i = 0; i < n && wanted.has(gram); i++) {
      covered.add(start + i);
      if (i > 0) joined.add(start + i);
    }
  });
  let first = 0;
  return element("ol", {}, text.map(({ sentence, words, terms }) => {
    const item = element("li");
    let end = 0;
    words.forEach((word, i) => {
      if (!covered.has(first + i)) return;
      const gap = sentence.slice(end, word.index);
      if (i > 0 && joined.has(first + i)) item.lastChild.append(gap + word[0]);
      else item.append(gap, element("mark", {}, word[0]));
      end = word.index + word[0].length;
    });
    item.append(sentence.slice(end));
    first += terms.length;
    return item;
  }));
}

function topicsView(corpus) {
  const { cells, topics } = corpus;
  const f = (cell) => (competes(cell) ? cell.scores[0][2] : -1);
  const best = cells.reduce((a, b) => (f(b) > f(a) ? b : a));
  const order = Number(/^ROUGE-(\d)$/.exec(data.metrics[0])?.[1] ?? 2);
  const cell = choice("Cell", cells.map((c) => c.name), cells.indexOf(best), draw);
  const topic = choice("Topic", topics.map((t) => t.id), 0, draw);
  const size = choice("Mark", ["words", "2-grams", "3-grams", "4-grams"], order - 1, draw);
  const step = (label, by) => element("button", { onclick: () => { topic.selectedIndex = (topic.selectedIndex + by + topics.length) % topics.length; draw(); } }, label);
  const view = element("div");

  // One summary faces all the references, unless each assessor's has a summary of its own.
  function pair(t, summary) {
    const leftOut = cells[cell.value].name.split(" ")[0].replace(/^cv:/, "") === "human";
    const references = t.references.filter((r) => !summary.assessor || (r.assessor === summary.assessor) !== leftOut);
    const [own, theirs, n] = [read(t, summary), references.map((r) => read(t, r)), size.selectedIndex + 1];
    const title = summary.assessor ? `Summary ${leftOut ? "by" : "matched to"} ${summary.assessor}` : "Summary";
    return element("div", { className: "beside" },
      element("div", { className: "summary" }, element("div", {}, element("h4", {}, title), own.length ? marked(own, theirs, n) : note("The summary is empty."))),
      element("div", { className: "references" }, references.flatMap((r, i) => [element("h4", {}, "Reference " + (r.assessor ?? "")), marked(theirs[i], [own], n)])));
  }

  function draw() {
    const outcomeOf = (t) => t.outcomes[t.byCell[cell.value]];
    topics.forEach((t, i) => (topic.options[i].text = t.id + (outcomeOf(t).f ? ` (${fixed(outcomeOf(t).f[0])})` : "")));
    if (cells[cell.value].error) return view.replaceChildren(element("aside", {}, "This cell failed: " + cells[cell.value].error));
    const t = topics[topic.value];
    view.replaceChildren(
      element("p", { className: "scores" }, "F on this topic: " + data.metrics.map((name, m) => `${name} ${fixed(outcomeOf(t).f[m])}`).join(" · ")),
      ...outcomeOf(t).summaries.map((summary) => pair(t, summary)),
      note("Every n-gram found on both sides is marked, though ROUGE counts a repeated one only as often as both have it."),
      t.terms.includes(null) ? note("The scorer's terms were not stored for this topic, so the marks compare lower-cased words.") : "",
    );
  }

  draw();
  const cut = topics.length < corpus.topicCount;
  return {
    nodes: [
      cut ? element("aside", {}, `This page holds the first ${topics.length} of ${corpus.topicCount} topics; summaries.jsonl holds them all.`) : "",
      controls(cell), controls(topic, step("Previous", -1), step("Next", 1), size), view,
    ],
    open(chosen) {
      cell.selectedIndex = cells.indexOf(chosen);
      draw();
      document.getElementById("summaries").scrollIntoView();
    },
  };
}

// The page

function explore(corpus) {
  const topics = topicsView(corpus);
  const part = (id, title, nodes) => (nodes ? element("section", { className: id }, element("h2", { id }, title), nodes, note(element("code", {}, corpus.signature))) : "");
  document.getElementById("explorer").replaceChildren(
    part("cells", "Every cell", cellsView(corpus, topics.open)),
    part("heat-map", "Heat map", heatView(corpus, topics.open)),
    part("summaries", "Summaries", topics.nodes),
  );
  document.getElementById("contents").replaceChildren(...[...document.querySelectorAll("h2")].map((heading, i) => {
    heading.id ||= "part-" + (i + 1);
    return element("a", { href: "#" + heading.id }, heading.textContent);
  }));
}

document.querySelectorAll("table").forEach(makeSortable);
if (data.corpora?.length > 1) {
  const corpus = choice("Explore the corpus", data.corpora.map((c) => c.name), 0, () => explore(data.corpora[corpus.value]));
  document.getElementById("explorer").before(controls(corpus));
}
if (data.corpora) explore(data.corpora[0]);
