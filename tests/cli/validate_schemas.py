"""Usage: validate_schemas.py SOURCE PROGRAM PROJECT, where PROJECT has been run."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import yaml

source, program, project = Path(sys.argv[1]), sys.argv[2], sys.argv[3]


def validator(name):
    schema = json.loads((source / f"schemas/{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


for name, pattern in [
    ("workflow", "samples/*/workflow.yaml"),
    ("workflow", "workflows/*.yaml"),
    ("pack", "samples/*/cultures/*.yaml"),
    ("atlas", "schemas/atlas/cultures/*.yaml"),
    ("template", "samples/*/templates/*.yaml"),
]:
    paths = sorted(source.glob(pattern))
    assert paths, pattern
    for path in paths:
        print(path, file=sys.stderr)
        validator(name).validate(yaml.safe_load(path.read_text()))

records = validator("record")
for stage in ["cases", "tasks", "checked", "audited", "release"]:
    for line in subprocess.check_output([program, "-C", project, "show", stage]).splitlines():
        records.validate(json.loads(line))

assert not validator("workflow").is_valid({"stages": {"a": {"uses": "sample", "with": {"cuont": 1}}}})
assert not validator("pack").is_valid({"culture": "KR", "entities": {"a": {"typ": "city"}}})
assert not records.is_valid({"slots": {"a": {}}})
