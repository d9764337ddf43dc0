"""The peers' side of the benchmark. Results go to standard output, and the time to standard error.

    peers.py rouge PAIRS.jsonl
    peers.py summarize CLUSTERS.txt STOP-WORDS.txt METHOD SENTENCES
    peers.py correlate RATED.json LEVEL
"""

import json
import re
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


class TurkishWords:
    """The words that ozet finds. One regular expression, and so faster than either peer's own tokenizer."""

    def tokenize(self, text):
        for old, new in ("Iı", "İi", "’'", "′'"):
            text = text.replace(old, new)
        return WORD.findall(text.replace("\u00ad", "").lower())

    to_words = tokenize


def rouge(path):
    from rouge_score.rouge_scorer import RougeScorer

    # Only summary-level L is the metric that ozet computes, but it needs the sentences.
    split = isinstance(json.loads(open(path).readline())["candidate"], list)
    text = "\n".join if split else str
    names = {"rouge1": "rouge-1", "rouge2": "rouge-2", "rougeLsum" if split else "rougeL": "rouge-l"}
    scorer = RougeScorer(list(names), tokenizer=TurkishWords())

    def work():
        for line in open(path):
            pair = json.loads(line)
            scores = scorer.score(text(pair["references"][0]), text(pair["candidate"]))
            yield json.dumps({names[name]: dict(zip("prf", score)) for name, score in scores.items()})

    return "rouge-score", work


def summarize(path, stop_words, method, sentences):
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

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
    summarizer.stop_words = open(stop_words).read().split()

    topics = [[text.split("\n") for text in topic.split("\n\n")] for topic in open(path).read().split("\f")]

    def work():
        picked = []
        for topic in topics:
            documents = [Paragraph([Sentence(line, words) for line in lines]) for lines in topic]
            picked += summarizer(ObjectDocumentModel(documents), int(sentences))
        return picked

    return "sumy", work


def correlate(path: str, level: str) -> tuple[str, Callable[[], list[str]]]:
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


package, work = {"rouge": rouge, "correlate": correlate, "summarize": summarize}[sys.argv[1]](*sys.argv[2:])
start = time.process_time()
lines = list(work())
seconds = time.process_time() - start
print(*lines, sep="\n")
json.dump({"work": seconds, "name": f"{package} {version(package)}"}, sys.stderr)
