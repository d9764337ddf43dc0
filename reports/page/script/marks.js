// Marks the n-grams that a text shares with others.
import { element } from "./dom.js";

// The words that the scorer finds: runs of letters and digits, with any apostrophe inside them.
const wordPattern = /[\p{L}\p{Nd}][\p{L}\p{Nd}\p{M}\u00AD\uFEFF]*(?:['’′][\p{L}\p{Nd}][\p{L}\p{Nd}\p{M}\u00AD\uFEFF]*)*/gu;

function lowerCased(word, language) {
  const lower = word.normalize().toLocaleLowerCase(["tr", "az"].includes(language) ? "tr" : "en");
  return lower.replace(/[’′]/g, "'").replace(/\u00AD|\uFEFF|\u0307/g, "");
}

// Returns a text's sentences, each with its words' places and the terms that are compared.
export function wordsOf(topic, text, language) {
  return text.s.map((index) => {
    const sentence = topic.sentences[index];
    const words = [...sentence.matchAll(wordPattern)];
    const terms = topic.terms?.[index] ?? words.map((word) => lowerCased(word[0], language));
    return { sentence, terms, words: words.length === terms.length ? words : [] };
  });
}

// As in ROUGE, an n-gram may run on from one sentence into the next.
function ngrams(text, n) {
  const terms = text.flatMap((sentence) => sentence.terms);
  return terms.slice(n - 1).map((_, i) => terms.slice(i, i + n).join(" "));
}

// Returns each sentence of a text as nodes. Each of the sides is a class and some texts; a word that lies in an n-gram
// of those texts is marked with that class.
export function marked(text, sides, n) {
  const classes = [];
  const joined = new Set(); // words that share a matching n-gram with the word before
  for (const [name, others] of sides) {
    const theirs = new Set(others.flatMap((other) => ngrams(other, n)));
    for (const [start, gram] of ngrams(text, n).entries()) {
      for (let i = start; i < start + n && theirs.has(gram); i++) {
        classes[i] = (classes[i] ?? new Set()).add(name);
        if (i > start) joined.add(i);
      }
    }
  }
  let first = 0;
  return text.map(({ sentence, words, terms }) => {
    const nodes = [];
    let end = 0;
    for (const [i, word] of words.entries()) {
      if (!classes[first + i]) continue;
      const [gap, className] = [sentence.slice(end, word.index), [...classes[first + i]].join(" ")];
      if (joined.has(first + i) && nodes.at(-1)?.className === className) nodes.at(-1).append(gap + word[0]);
      else nodes.push(gap, element("mark", { className }, word[0]));
      end = word.index + word[0].length;
    }
    first += terms.length;
    return [...nodes, sentence.slice(end)];
  });
}
