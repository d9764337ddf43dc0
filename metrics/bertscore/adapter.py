"""Puts the bert-score package behind ozet's scoring protocol.

With the arguments LANGUAGE MODEL LAYER it only prints the settings that it would use.
"""

import json
import sys
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import PurePath
from typing import TypedDict

import bert_score
import transformers
from bert_score.utils import lang2model, model2layers

TEXTS_AT_ONCE = 256  # bounds memory, and what a killed run loses


class Params(TypedDict):
    model: str
    layer: int


class Request(TypedDict):
    id: str
    summary: str
    references: list[str]
    params: Params


def describe(language: str, model: str, layer: str) -> None:
    if model == "auto":
        model = lang2model[language]
    if layer == "auto":
        layer = str(model2layers.get(model, model2layers.get(PurePath(model).name, layer)))
    versions = ", ".join(f"{name} {version(name)}" for name in ("bert-score", "transformers"))
    print(json.dumps({"model": model, "layer": layer, "versions": versions}))


def texts_of(request: Request) -> list[str]:
    return [request["summary"], *request["references"]]


def batches(requests: list[Request]) -> Iterator[list[Request]]:
    """Keeps requests that share a text together, since the package encodes a text once in each call."""
    parent = {text: text for request in requests for text in texts_of(request)}

    def root(text: str) -> str:
        while parent[text] != text:
            parent[text] = parent[parent[text]]
            text = parent[text]
        return text

    for request in requests:
        for text in request["references"]:
            parent[root(text)] = root(request["summary"])
    groups: dict[str, list[Request]] = {}
    for request in requests:
        groups.setdefault(root(request["summary"]), []).append(request)

    batch: list[Request] = []
    texts: set[str] = set()
    for group in groups.values():
        batch += group
        texts.update(*map(texts_of, group))
        if len(texts) >= TEXTS_AT_ONCE:
            yield batch
            batch, texts = [], set()
    if batch:
        yield batch


def answer(request: Request, p: float, r: float, f: float) -> None:
    print(json.dumps({"id": request["id"], "p": p, "r": r, "f": f}))


def score(requests: list[Request]) -> None:
    model, layer = str(requests[0]["params"]["model"]), requests[0]["params"]["layer"]
    transformers.logging.set_verbosity_error()  # else it lists the weights that BERTScore has no use for
    try:
        scorer = bert_score.BERTScorer(model_type=model, num_layers=layer)
    except (OSError, ValueError, AssertionError) as error:
        sys.exit(f"cannot load layer {layer} of {model}: {error}")
    tokenizer = scorer._tokenizer
    if tokenizer.model_max_length > 1_000_000:  # which stands for "not saved with the model"
        tokenizer.model_max_length = 512

    # The package means an empty text to score 0, but fails on one under transformers 5.
    filled = []
    for request in requests:
        request["references"] = [text for text in request["references"] if text.strip()]
        if request["summary"].strip() and request["references"]:
            filled.append(request)
        else:
            answer(request, 0, 0, 0)

    done, cut, most = 0, 0, tokenizer.model_max_length - tokenizer.num_special_tokens_to_add()
    for batch in batches(filled):
        scores = scorer.score([request["summary"] for request in batch], [request["references"] for request in batch])
        for request, *values in zip(batch, *(field.tolist() for field in scores), strict=True):
            answer(request, *values)
        done += len(batch)
        cut += sum(len(tokenizer.tokenize(text.strip())) > most for text in set().union(*map(texts_of, batch)))
        print(f"bertscore: {done} of {len(filled)} summaries; texts cut at {most} pieces: {cut}", file=sys.stderr)


if len(sys.argv) > 1:
    describe(*sys.argv[1:])
else:
    score([json.loads(line) for line in sys.stdin])
