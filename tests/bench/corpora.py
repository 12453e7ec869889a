"""Seeded input files, each made once."""

import csv
import hashlib
import itertools
import json
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, astuple, dataclass, fields
from pathlib import Path

import prompts
from sentences import PublicData

HERE = Path(__file__).resolve().parent
SAMPLE = HERE.parents[1] / "samples/cases"
RECIPE = [HERE / "corpora.py", HERE / "sentences.py", HERE / "prompts.py",
          SAMPLE / "cases/invented.csv"]

LEAST_TEXT_BYTES = 300  # With its last sentence and its fields, a document has about 420.
OFF_TOPIC = 0.2
COPY_EVERY = 20
COPY_SUFFIX = "-copy"


@dataclass(frozen=True)
class Document:
    id: str
    category: str
    text: str


@dataclass(frozen=True)
class Case:
    case_no: str
    iccs: str
    item: str
    summary: str


@dataclass(frozen=True)
class Pair:
    id: str
    source: str
    back: str
    source_language: str = "en"


def write_json_lines(path: Path, records: Iterable[Document | Pair | prompts.Task]) -> None:
    with path.open("w", encoding="utf-8") as file:
        for record in records:
            file.write(json.dumps(asdict(record), ensure_ascii=False) + "\n")


def write_csv(path: Path, kind: type[Document | Case], records: Iterable[Document | Case]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(field.name for field in fields(kind))
        rows.writerows(map(astuple, records))


class Corpora:
    def __init__(self, data: Path, cache: Path) -> None:
        self._data = PublicData(data)
        # A changed recipe must not meet the files of an older one.
        recipe = hashlib.sha256(b"".join(path.read_bytes() for path in RECIPE))
        self._folder = cache / recipe.hexdigest()[:8]

    def documents(self, language: str, count: int) -> Path:
        return self._cached(f"documents-{language}-{count}.jsonl", lambda path: write_json_lines(
            path, itertools.islice(self._documents(language), count)))

    def documents_with_copies(self, count: int) -> Path:
        return self._cached(f"copies-{count}.csv", lambda path: write_csv(
            path, Document, itertools.islice(self._with_copies(), count)))

    def cases(self, count: int) -> Path:
        return self._cached(f"cases-{count}.csv", lambda path: write_csv(
            path, Case, itertools.islice(self._cases(), count)))

    def quoted_cases(self, count: int, categories: Sequence[str]) -> Path:
        return self._cached(f"quoted-{count}.csv", lambda path: write_csv(
            path, Case, itertools.islice(self._quoted_cases(categories), count)))

    def pairs(self, count: int) -> Path:
        return self._cached(f"pairs-{count}.jsonl", lambda path: write_json_lines(
            path, itertools.islice(self._pairs(), count)))

    def plain_pairs(self, count: int) -> Path:
        """DEMETR's sentences as they are, over and over."""
        def write(path: Path) -> None:
            numbered = zip(range(count), itertools.cycle(self._data.translations()))
            write_json_lines(path, (Pair(f"b-{n}", one.source, one.back) for n, one in numbered))

        return self._cached(f"plain-pairs-{count}.jsonl", write)

    def tasks(self, count: int) -> Path:
        return self._cached(f"tasks-{count}.jsonl", lambda path: write_json_lines(
            path, prompts.tasks(count, self._remarks(100), random.Random("tasks"))))

    def noise(self, megabytes: int) -> Path:
        def write(path: Path) -> None:
            draw = random.Random("noise")
            with path.open("wb") as file:
                file.writelines(draw.randbytes(1_000_000) for _ in range(megabytes))

        return self._cached(f"noise-{megabytes}.bin", write)

    def _cached(self, name: str, write: Callable[[Path], None]) -> Path:
        path = self._folder / name
        if not path.exists():
            print(f"Making {path}", file=sys.stderr)
            self._folder.mkdir(parents=True, exist_ok=True)
            part = path.with_suffix(".part")
            write(part)
            part.rename(path)
        return path

    def _documents(self, language: str) -> Iterator[Document]:
        """Topics are as frequent as in the data, and most sentences keep to their document's."""
        draw = random.Random(language)
        topics = self._data.topics(language)
        everything = [(topic, text) for topic, texts in topics.items() for text in texts]
        for number in itertools.count():
            topic, first = draw.choice(everything)
            texts, size = [first], len(first.encode())
            while size < LEAST_TEXT_BYTES:
                strays = draw.random() < OFF_TOPIC
                text = draw.choice(everything)[1] if strays else draw.choice(topics[topic])
                if text not in texts:
                    texts.append(text)
                    size += len(text.encode()) + 1
            yield Document(f"d-{number}", topic, " ".join(texts))

    def _with_copies(self) -> Iterator[Document]:
        for number, document in enumerate(self._documents("en"), 1):
            yield document
            if number % (COPY_EVERY - 1) == 0:
                words = document.text.split()
                words[len(words) // 2] = "amended"
                yield Document(document.id + COPY_SUFFIX, document.category, " ".join(words))

    def _cases(self) -> Iterator[Case]:
        """The sample's cases, which its templates fit, with other numbers and a longer text."""
        draw = random.Random("cases")
        with (SAMPLE / "cases/invented.csv").open(encoding="utf-8", newline="") as file:
            models = [Case(**row) for row in csv.DictReader(file)]
        for number, document in enumerate(self._documents("en")):
            model = draw.choice(models)
            summary = re.sub(r"\d+", str(draw.randint(100, 999)), model.summary)
            yield Case(f"c-{number}", model.iccs, model.item, f"{summary} {document.text}")

    def _quoted_cases(self, categories: Sequence[str]) -> Iterator[Case]:
        """Each has an `item` of its own for a template to quote: two short remarks."""
        draw = random.Random("quoted")
        plain = re.compile(r"[A-Z][a-z ]+[.?]")
        remarks = [text for text in self._remarks(60) if plain.fullmatch(text)]
        for number, document in enumerate(self._documents("en")):
            summary = f"A caller promised a refund in {draw.randint(100, 999)} days. {document.text}"
            yield Case(f"c-{number}", draw.choice(categories), " ".join(draw.sample(remarks, 2)), summary)

    def _pairs(self) -> Iterator[Pair]:
        """One short remark after both texts makes each of them occur only once."""
        draw = random.Random("pairs")
        translations, remarks = self._data.translations(), self._remarks(40)
        seen: set[str] = set()
        for number in itertools.count():
            pair, remark = draw.choice(translations), draw.choice(remarks)
            source, back = f"{pair.source} {remark}", f"{pair.back} {remark}"
            if source not in seen and back not in seen:
                seen.update((source, back))
                yield Pair(f"b-{number}", source, back)

    def _remarks(self, longest: int) -> list[str]:
        return [one.text for one in self._data.questions() if len(one.text) <= longest]
