"""Summarizes ozet's topics with a Hugging Face sequence-to-sequence model. See huggingface.toml."""

import json
import sys

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

topics = [json.loads(line) for line in sys.stdin]
name = topics[0]["params"]["model"]
tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)

for topic in topics:
    params = topic["params"]
    inputs = tokenizer(params.get("prefix", "") + topic["text"], truncation=True, max_length=512, return_tensors="pt")
    output = model.generate(**inputs, max_new_tokens=params["tokens"], num_beams=1, do_sample=False)
    print(json.dumps({"id": topic["id"], "summary": tokenizer.decode(output[0], skip_special_tokens=True)}))
