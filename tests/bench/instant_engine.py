"""A `command` provider that answers at once, with a cipher that looks like Korean or Spanish."""

import functools
import json
import re
import sys

WORD = re.compile(r"[A-Za-z]+")
CIPHER_WORD = {"ko": re.compile(r"[가-힣]+"), "es": re.compile(r"[A-Za-zó]+")}
LETTERS = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
FIRST_SYLLABLE = ord("가")
LONG_WORD = 7
SPANISH = {"the": "el", "of": "de", "in": "en", "to": "para", "that": "que", "and": "y", "a": "un"}
ENGLISH = {spanish: english for english, spanish in SPANISH.items()}


@functools.cache
def from_english(word: str, language: str) -> str:
    if language == "es":
        return SPANISH.get(word, word + ("ón" if len(word) > LONG_WORD else "o"))
    pairs = zip(word[::2], word[1::2] + " ", strict=False)
    numbers = (LETTERS.index(first) * len(LETTERS) + LETTERS.index(last) for first, last in pairs)
    return "".join(chr(FIRST_SYLLABLE + number) for number in numbers)


@functools.cache
def to_english(word: str, language: str) -> str:
    if language == "es":
        return ENGLISH.get(word, re.sub("(ón|o)$", "", word))
    pairs = (divmod(ord(syllable) - FIRST_SYLLABLE, len(LETTERS)) for syllable in word)
    return "".join(LETTERS[first % len(LETTERS)] + LETTERS[last] for first, last in pairs).strip()


def translate(text: str, source: str, target: str) -> str:
    if source == "en":
        return WORD.sub(lambda word: from_english(word[0], target), text)
    return CIPHER_WORD[source].sub(lambda word: to_english(word[0], source), text)


def main() -> None:
    for request in map(json.loads, sys.stdin):
        text = translate(request["text"], request["from"][:2], request["to"][:2])
        print(json.dumps({"id": request["id"], "text": text}), flush=True)


if __name__ == "__main__":
    main()
