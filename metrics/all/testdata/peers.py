"""Scores a JSON list of {"summary", "references"} with the packages that ozet must agree with.

peers.py rouge-score raw|porter    P, R and F of each case, by metric
peers.py sacrebleu                 F of each case, by metric
peers.py stems                     the input is a list of words; rouge-score's stem of each
"""

import json
import sys

cases = json.load(sys.stdin)
if sys.argv[1] == "rouge-score":
    from rouge_score.rouge_scorer import RougeScorer

    names = {"rouge1": "rouge-1", "rouge2": "rouge-2", "rouge3": "rouge-3", "rougeL": "rouge-l", "rougeLsum": "rouge-lsum"}
    scorer = RougeScorer(list(names), use_stemmer=sys.argv[2] == "porter")
    scores = [scorer.score_multi(case["references"], case["summary"]) for case in cases]
    print(json.dumps({ours: [score[theirs] for score in scores] for theirs, ours in names.items()}))
elif sys.argv[1] == "sacrebleu":
    from sacrebleu import CHRF

    metrics = {"chrf": CHRF(), "chrf++": CHRF(word_order=2)}
    print(json.dumps({name: [[m.sentence_score(c["summary"], c["references"]).score / 100] for c in cases] for name, m in metrics.items()}))
else:
    from rouge_score.tokenizers import DefaultTokenizer

    tokenizer = DefaultTokenizer(use_stemmer=True)
    print(json.dumps([tokenizer.tokenize(word)[0] for word in cases]))
