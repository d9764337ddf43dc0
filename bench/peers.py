"""The peers' side of the benchmark. Results go to standard output, and the time to standard error.

    peers.py rouge|stemmed-rouge|rouge-rust|chrf PAIRS.jsonl
    peers.py summarize CLUSTERS.txt STOP-WORDS.txt METHOD SENTENCES
    peers.py correlate RATED.json LEVEL
"""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")

# The peer's package, and the work that is timed, which gives the lines to print.
Peer = tuple[str, Callable[[], Iterable[object]]]


class TurkishWords:
    """The words that ozet finds. One regular expression, and so faster than either peer's own tokenizer."""

    def tokenize(self, text: str) -> list[str]:
        for old, new in (("I", "\u0131"), ("İ", "i"), ("\u2019", "'"), ("\u2032", "'")):
            text = text.replace(old, new)
        return WORD.findall(text.replace("\u00ad", "").lower())

    to_words = tokenize


def rouge(path: str) -> Peer:
    # Only summary-level L is the metric that ozet computes, but it needs the sentences.
    with open(path) as file:
        split = isinstance(json.loads(file.readline())["candidate"], list)
    names = {"rouge1": "rouge-1", "rouge2": "rouge-2", "rougeLsum" if split else "rougeL": "rouge-l"}
    scorer = import_module("rouge_score.rouge_scorer").RougeScorer(list(names), tokenizer=TurkishWords())

    def text(given: str | list[str]) -> str:
        return given if isinstance(given, str) else "\n".join(given)

    def work() -> Iterator[str]:
        with open(path) as file:
            for pair in map(json.loads, file):
                scores = scorer.score(text(pair["references"][0]), text(pair["candidate"]))
                yield json.dumps({names[name]: dict(zip("prf", s, strict=True)) for name, s in scores.items()})

    return "rouge-score", work


def read_pairs(path: str) -> tuple[list[str], list[str]]:
    with open(path) as file:
        pairs = [json.loads(line) for line in file]
    return [pair["references"][0] for pair in pairs], [pair["candidate"] for pair in pairs]


def f_scores(unigram: float, bigram: float) -> str:
    return json.dumps({"rouge-1": {"f": unigram}, "rouge-2": {"f": bigram}})


def stemmed_rouge(path: str) -> Peer:
    scorer = import_module("rouge_score.rouge_scorer").RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
    pairs = read_pairs(path)
    return "rouge-score", lambda: [f_scores(s["rouge1"].fmeasure, s["rouge2"].fmeasure) for s in map(scorer.score, *pairs)]


def rouge_rust(path: str) -> Peer:
    """From the file to a line for each pair, as ours is, but with two numbers in a line where ours has nine."""
    score = import_module("fast_rouge").score_batch_flat

    def work() -> Iterator[str]:
        scores = score(*read_pairs(path))
        return map('{{"rouge-1":{{"f":{}}},"rouge-2":{{"f":{}}}}}'.format, scores.rouge1_fmeasure, scores.rouge2_fmeasure)

    return "rouge-rust", work


def chrf(path: str) -> Peer:
    metric, pairs = import_module("sacrebleu").CHRF(), list(zip(*read_pairs(path), strict=True))
    return "sacrebleu", lambda: [[metric.sentence_score(summary, [reference]).score / 100 for reference, summary in pairs]]


def summarize(path: str, stop_words: str, method: str, sentences: str) -> Peer:
    dom = import_module("sumy.models.dom")
    module, name = {
        "lexrank": ("lex_rank", "LexRank"),
        "textrank": ("text_rank", "TextRank"),
        "lsa": ("lsa", "Lsa"),
        "sumbasic": ("sum_basic", "SumBasic"),
        "kl": ("kl", "KL"),
        "random": ("random", "Random"),
    }[method]
    summarizer = getattr(import_module("sumy.summarizers." + module), name + "Summarizer")()
    words = TurkishWords()
    summarizer.stop_words = Path(stop_words).read_text().split()

    topics = [[text.split("\n") for text in topic.split("\n\n")] for topic in Path(path).read_text().split("\f")]

    def work() -> Iterator[object]:
        for topic in topics:
            documents = [dom.Paragraph([dom.Sentence(line, words) for line in lines]) for lines in topic]
            yield from summarizer(dom.ObjectDocumentModel(documents), int(sentences))

    return "sumy", work


def correlate(path: str, level: str) -> Peer:
    numpy, nlpstats = import_module("numpy"), import_module("nlpstats.correlations")
    with open(path) as file:
        rated = json.load(file)
    level = {"summary": "input", "pooled": "global"}.get(level, level)
    data = numpy.array(rated["Metric"]), numpy.array(rated["Ratings"]), level
    numpy.random.seed(1)

    def interval(coefficient: str) -> dict[str, float]:
        low, high, _ = nlpstats.bootstrap(*data, coefficient, "both", n_resamples=1000)
        return {"value": nlpstats.correlate(*data, coefficient), "low": low, "high": high}

    return "nlpstats", lambda: [json.dumps([interval(name) for name in ("pearson", "spearman", "kendall")])]


PEERS: dict[str, Callable[..., Peer]] = {
    "rouge": rouge,
    "stemmed-rouge": stemmed_rouge,
    "rouge-rust": rouge_rust,
    "chrf": chrf,
    "correlate": correlate,
    "summarize": summarize,
}

package, work = PEERS[sys.argv[1]](*sys.argv[2:])
start = time.process_time()
lines = list(work())
seconds = time.process_time() - start
print(*lines, sep="\n")
json.dump({"work": seconds, "name": f"{package} {version(package)}"}, sys.stderr)
