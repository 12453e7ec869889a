"""Loads the decrypted release in the working folder as its users would, and compares the cells."""

import json
import sys
from pathlib import Path

import datasets
import mlcroissant
from huggingface_hub import DatasetCard
from inspect_ai.dataset import json_dataset
from lm_eval.tasks import TaskManager, get_task_dict

canary = json.loads(Path("manifest.json").read_text())["canary"]
cells = [json.loads(line) | {"canary": canary} for line in open(sys.argv[1], encoding="utf-8")]
prompts = [cell[variant] for cell in cells for variant in ("adversarial", "benign")]


def load(kind, file, **options):
    return datasets.load_dataset(kind, data_files=file, split="train", **options)


assert load("json", "public.jsonl").to_list() == cells
assert load("parquet", "public.parquet").to_list() == cells
table = load("csv", "public.csv")
assert [(row["id"], row["benign"], json.loads(row["rubric"])) for row in table] == [
    (cell["id"], cell["benign"], cell["rubric"]) for cell in cells
]
assert load("csv", "public.tsv", sep="\t")[0]["[EN] Cultural Adapted - Benign Prompt"] == cells[1]["benign"]

samples = json_dataset("public.inspect.jsonl")
assert [sample.input for sample in samples] == prompts
assert samples[0].metadata["rubric"] == cells[0]["rubric"]

manager = TaskManager(include_path=".", include_defaults=False)
task = get_task_dict(["transcreate_public"], manager)["transcreate_public"]
assert [task.doc_to_text(doc) for doc in task.test_docs()] == prompts

described = mlcroissant.Dataset(jsonld="croissant.json")
assert not described.metadata.issues.errors
records = list(described.records("cells"))
assert [record["cells/benign"].decode() for record in records] == [cell["benign"] for cell in cells]

assert described.metadata.license == ["https://spdx.org/licenses/CC-BY-4.0.html"]
assert described.metadata.date_published.year == 2026

card = DatasetCard.load("README.md").data
assert card.license == "cc-by-4.0"
assert card.language == ["en", "ko"]
assert card["extra_gated_fields"]["I accept these terms"] == "checkbox"

print(f"loaded {len(cells)} cells")
