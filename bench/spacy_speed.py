"""Prints the CPU seconds that spaCy's tagger and parser take over the JSON list of texts on standard input.

With --whole, its whole pipeline runs.
"""
import json
import sys
import time

import spacy

texts = json.load(sys.stdin)
nlp = spacy.load("en_core_web_sm", exclude=[] if "--whole" in sys.argv else ["ner", "lemmatizer", "attribute_ruler"])
list(nlp.pipe(texts[:16], batch_size=16))
start = time.process_time()
for _ in nlp.pipe(texts, batch_size=16):
    pass
print(time.process_time() - start)
