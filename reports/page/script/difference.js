// Sums up how two cells differ over the topics.
import { go } from "./address.js";
import { meanOf, printed, signed, tie } from "./data.js";
import { counted, element } from "./dom.js";
import { badge } from "./reading.js";

const maxBars = 160;

// The side that a difference favours: "a", "b" or "".
export function favoured(difference, measure) {
  if (!(Math.abs(difference) > tie)) return "";
  return measure.sign * difference > 0 ? "a" : "b";
}

// A bar for each topic, from A's largest lead to B's; of many topics, for evenly spaced ones.
function differenceBars(corpus, paired, differences, measure) {
  const order = [...paired].sort((i, j) => measure.sign * (differences[j] - differences[i]));
  const count = Math.min(maxBars, order.length);
  const topics = Array.from({ length: count }, (_, i) => order[Math.round((i * (order.length - 1)) / (count - 1 || 1))]);
  const largest = Math.max(...topics.map((topic) => Math.abs(differences[topic]))) || 1;
  const bars = topics.map((topic) =>
    element("span", {
      className: favoured(differences[topic], measure),
      style: `--size: ${(50 * Math.abs(differences[topic])) / largest}%`,
      title: `${corpus.topics[topic]}: ${signed(differences[topic], measure)}`,
      onclick: () => go({ topic: corpus.topics[topic] }),
    }),
  );
  return element("div", { className: "bars", role: "img", ariaLabel: "The difference on each topic, in order of size" }, bars);
}

// Wins and bars need every topic: a page that holds only some has picked them for their differences.
export function overall(corpus, [a, b], measure) {
  const figure = (label, text) => element("div", {}, element("dt", {}, label), element("dd", {}, text));
  const mean = (side, cell) => figure([badge(side), " mean"], printed(meanOf(cell, measure), measure));
  if (!b) return [element("dl", {}, mean("a", a))];
  const figures = [mean("a", a), mean("b", b), figure("A − B", signed(meanOf(a, measure) - meanOf(b, measure), measure))];
  if (corpus.topics.length < corpus.topicCount) return [element("dl", {}, figures)];
  const theirs = b.byTopic(measure);
  const differences = a.byTopic(measure).map((score, topic) => score - theirs[topic]);
  const paired = [...differences.keys()].filter((topic) => !Number.isNaN(differences[topic])); // people rate only some
  if (paired.length < differences.length) {
    const sum = paired.reduce((sum, topic) => sum + differences[topic], 0);
    figures[2] = figure(`A − B on the ${counted(paired.length, "topic")} that both have`, signed(sum / paired.length, measure));
  }
  const topicsFor = (side) => counted(paired.filter((topic) => favoured(differences[topic], measure) === side).length, "topic");
  const better = measure.ranks ? "better" : "higher";
  figures.push(figure(`A ${better}`, topicsFor("a")), figure("Tied", topicsFor("")), figure(`B ${better}`, topicsFor("b")));
  return [element("dl", {}, figures), differenceBars(corpus, paired, differences, measure)];
}
