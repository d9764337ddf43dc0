// Builds the bar at the top, and shows the view that the address names.
import { address, chosen, followAddress, unknownNames, wanted } from "./address.js";
import { gridOf } from "./axes.js";
import { cellsView } from "./cells.js";
import { menu } from "./controls.js";
import { once, run } from "./data.js";
import { element, fill, keyed, note } from "./dom.js";
import { heatView } from "./heatmap.js";
import { reportView } from "./report.js";
import { topicsView } from "./topics.js";

const report = reportView();
const views = [
  { name: "overview", label: "Overview", ...report },
  { name: "tables", label: "Tables and figures", ...report },
  { name: "cells", label: "Cells", ...cellsView(), fits: (corpus) => corpus.cells.length > 0 },
  { name: "heat", label: "Heat map", ...heatView(), fits: (corpus) => corpus.grid().pair },
  { name: "topics", label: "Topics", ...topicsView(), fits: (corpus) => corpus.cells.some((cell) => !cell.error) },
];
for (const view of views) view.tab = keyed(`view ${view.name}`, element("a", {}, view.label));
for (const corpus of run.corpora) corpus.grid = once(() => gridOf(corpus));

// Another corpus has other topics, and may lack the chosen cells.
function forCorpus(name) {
  const { cells } = run.corpora.find((corpus) => corpus.name === name);
  const kept = (key) => (cells.some((cell) => cell.name === wanted(key) && !cell.error) ? wanted(key) : "");
  return { a: kept("a"), b: kept("b"), topic: "", find: "", item: "" };
}

const corpusMenu = menu("Corpus", "corpus", forCorpus);
const corpusName = element("span", { className: "corpus" });
const signature = element("code");
const footer = note(signature);
const notice = document.getElementById("notice");
const topBar = document.getElementById("bar");
const pageTitle = document.title;

function showPage() {
  const corpus = chosen("corpus", run.corpora);
  const offered = views.filter((view) => !view.fits || view.fits(corpus));
  const current = chosen("view", offered);
  corpusMenu.show(run.corpora, corpus);
  Object.assign(corpusName, { textContent: corpus.name, hidden: run.corpora.length > 1 });
  for (const view of views) {
    Object.assign(view.tab, { href: address({ view: view.name, item: "" }), hidden: !offered.includes(view) });
    view.tab.setAttribute("aria-current", view === current ? "page" : "false");
    view.node.hidden = view.node !== current.node;
  }
  current.show(corpus, current.name);
  signature.textContent = corpus.signature;
  footer.hidden = current.node === report.node;
  notice.hidden = unknownNames().length === 0;
  notice.textContent = `The address names ${unknownNames().join(" and ")}, which this report lacks here. The default is shown instead.`;
  document.title = current === views[0] ? pageTitle : `${current.label} · ${pageTitle}`;
}

fill(
  topBar,
  element(
    "nav",
    { ariaLabel: "Views" },
    views.map((view) => view.tab),
  ),
  corpusMenu.node,
  corpusName,
);
document.querySelector("main").append(...views.slice(2).map((view) => view.node), footer);
new ResizeObserver(() => document.documentElement.style.setProperty("--bar", `${topBar.offsetHeight}px`)).observe(topBar);
// A browser takes what lies under the bar or under a table's first column for visible; this heeds the scroll margins.
addEventListener("focusin", ({ target, relatedTarget }) => {
  if (relatedTarget && target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
followAddress(showPage);
