// One topic's texts: the summaries beside the references, and the source with the sentences that each picked.
// In a text, s holds its sentences, p its picks among the source's, and a its assessor.
import { chosen, wanted } from "./address.js";
import { controls, menu } from "./controls.js";
import { collator, run } from "./data.js";
import { counted, element, fill, keyed, note } from "./dom.js";
import { marked, wordsOf } from "./marks.js";

const sizes = ["words", "2-grams", "3-grams", "4-grams"].map((label, i) => ({ name: String(i + 1), label }));
const allReferences = { name: "", label: "all" };
const extents = [
  { name: "all", label: "all sentences" },
  { name: "picked", label: "picked sentences" },
];
const longSource = 60; // sentences, past which only the picked ones show at first

export const badge = (side) => element("span", { className: `badge ${side}` }, side.toUpperCase());

function sentenceList(sentences, picks, lang) {
  const items = sentences.map((nodes, i) => element("li", picks?.[i] >= 0 ? { value: picks[i] + 1 } : {}, nodes));
  return items.length ? element(picks ? "ol" : "ul", { lang }, items) : note("It is empty.");
}

function sourceList(topic, sides, references, onlyPicked, lang) {
  let next = 0;
  return topic.source.flatMap((sentences, d) => {
    const items = sentences.flatMap((sentence) => {
      const index = next++;
      const by = sides.filter((side) => side.text.p?.includes(index)).map((side) => side.name);
      const votes = references.filter((reference) => reference.p?.includes(index)).length;
      if (onlyPicked && !by.length && !votes) return [];
      const vote = votes > 0 && element("span", { className: "badge" }, references.length > 1 ? `${votes} of ${references.length}` : "Ref");
      const badges = element("span", { className: "badges" }, by.map(badge), vote);
      return element("li", { value: index + 1, className: by.join(" ") }, badges, topic.sentences[sentence]);
    });
    return items.length ? [topic.source.length > 1 && element("h4", {}, `Document ${d + 1}`), element("ol", { lang }, items)] : [];
  });
}

export function readingPane() {
  const size = menu("Mark shared", "mark");
  const assessor = menu("Show reference", "reference");
  const extent = menu("Source", "source");
  const body = element("div");

  // A summary faces all the references, unless each assessor's has one of its own. An assessor's own faces the others.
  function sidesOf(corpus, topic, cells) {
    const references = topic.texts.slice(0, topic.references).sort((x, y) => collator.compare(x.a, y.a));
    const summaries = cells.map((cell) => topic.byCell[corpus.cells.indexOf(cell)].map((index) => topic.texts[index]));
    const assessors = references.map((reference) => reference.a ?? "");
    const options = summaries.flat().some((summary) => summary.a) ? assessors : [allReferences, ...assessors];
    const whose = assessors.includes(wanted("reference")) && references.length > 1 ? wanted("reference") : options[0];
    assessor.show(references.length > 1 ? options : [], whose);
    const sides = cells.map((cell, i) => {
      const text = summaries[i].find((summary) => summary.a === whose) ?? summaries[i][0] ?? { s: [] };
      const isAssessor = cell.method === "human";
      const faces = references.filter((reference) => whose === allReferences || ((reference.a ?? "") === whose) !== isAssessor);
      return { name: "ab"[i], cell, text, faces, words: wordsOf(topic, text, corpus.language) };
    });
    return { sides, references: references.filter((reference) => sides.some((side) => side.faces.includes(reference))) };
  }

  function show(corpus, index, cells, measure) {
    const topic = corpus.texts(index);
    bar.hidden = !topic;
    if (!topic) return fill(body, element("aside", {}, "This topic's texts are not in the page; summaries.jsonl has its summaries."));
    const lang = corpus.language;
    const n = chosen("mark", sizes, sizes[(/^rouge-([1-4])$/.exec(measure.metric)?.[1] ?? 2) - 1]);
    const { sides, references } = sidesOf(corpus, topic, cells);
    const isLong = topic.source?.flat().length > longSource && sides.every((side) => side.text.p);
    const part = chosen("source", extents, extents[Number(isLong)]);
    size.show(sizes, n);
    extent.show(topic.source ? extents : [], part);
    const words = new Map(references.map((reference) => [reference, wordsOf(topic, reference, lang)]));

    function summary({ name, cell, text, faces, words: own }) {
      const sentences = marked(own, [[name, faces.map((reference) => words.get(reference))]], Number(n.name));
      const length = own.reduce((sum, { sentence }) => sum + (sentence.match(/\S+/g)?.length ?? 0), 0);
      const heading = element("h3", {}, badge(name), " ", cell.name);
      return element(
        "div",
        { className: `summary ${name}` },
        heading,
        sentenceList(sentences, text.p, lang),
        note(counted(length, "word")),
      );
    }
    function reference(text) {
      const against = sides.filter((side) => side.faces.includes(text)).map((side) => [side.name, [side.words]]);
      const heading = element("h3", {}, topic.references > 1 ? `Reference ${text.a ?? ""}` : "Reference");
      return [heading, sentenceList(marked(words.get(text), against, Number(n.name)), undefined, lang)];
    }

    const theirs = keyed("references", element("div", { className: "references", tabIndex: 0 }, references.flatMap(reference)));
    const source = topic.source
      ? element(
          "div",
          { className: "source" },
          element("h3", {}, `Source, ${part.label}`),
          sourceList(topic, sides, references, part.name === "picked", lang),
        )
      : note("The page has no source for this topic.");
    fill(
      body,
      element("div", { className: "beside" }, sides.map(summary), theirs),
      note(
        "Every n-gram on both sides is marked, though ROUGE counts a repeated one only as often as both have it.",
        !corpus.exactMarks && " The marks compare lower-cased words, which may differ from the scorer's.",
        run.repeats > 1 && " Summaries are the first repeat's, and scores the mean over repeats.",
      ),
      source,
    );
  }

  const bar = controls(size, assessor, extent);
  return { node: element("div", {}, bar, body), show };
}
