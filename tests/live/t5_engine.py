"""A `command` provider that translates English into French and German with google-t5/t5-small."""

import json
import sys

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MODEL = "google-t5/t5-small"
LANGUAGES = {"fr": "French", "de": "German"}

tokenizer = AutoTokenizer.from_pretrained(MODEL)
model = AutoModelForSeq2SeqLM.from_pretrained(MODEL)
for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"], "unsupported": True}
    source, target = (request[side].split("-")[0] for side in ("from", "to"))
    if source == "en" and target in LANGUAGES:
        prompt = tokenizer(f"translate English to {LANGUAGES[target]}: {request['text']}", return_tensors="pt")
        output = model.generate(**prompt, max_new_tokens=200, num_beams=1)[0]
        reply = {"id": request["id"], "text": tokenizer.decode(output, skip_special_tokens=True)}
    print(json.dumps(reply), flush=True)
