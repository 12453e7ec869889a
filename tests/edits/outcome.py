"""What a run says and writes, and the first difference between a warm and a cold one."""

import json
import re
from dataclasses import dataclass

# These tell how a result was come by, and so differ with what the store had.
EFFORT = ("version", "computed", "reused", "calls", "tokens", "reasons")
STAGE_LINE = re.compile(r"(\w+) +v\d+ +[\d,]+ records? ")
NEWS_OF_PICKS = re.compile(r"picks? kept from before and|the input no longer has \d+ earlier pick")
LOST_MARK = re.compile(r"the private mark on .* reaches no task now")
LOST_DECISIONS = re.compile(r"left out: \d+ decisions? that decisions/ had before")
WRITTEN_FILES = ("picks.jsonl", "ledger.jsonl", "release/README.md")


@dataclass
class Outcome:
    status: int
    stages: dict  # By name, what `run --json` says, and the notes under the stage's line.
    messages: list  # The lines that belong to no stage, such as an error.
    files: dict

    def hashes(self):
        return {name: stage.get("hash") for name, stage in self.stages.items()}


@dataclass(frozen=True)
class Losses:
    """What the edits have taken away, which only the warm store remembers and warns of."""

    marks: bool
    decisions: bool


def is_skipped(stage):
    return stage.get("reasons") == []


def run(project, earlier_notes):
    """A skipped stage prints no notes, so it gets those in `earlier_notes`, or else None."""
    done = project.attempt("run", "--json")
    summary = json.loads(done.stdout or "{}")
    stages = {stage["name"]: stage for stage in summary.get("stages", [])}
    messages = notes = []
    for line in re.sub(r" -C \S+", "", done.stderr).splitlines():
        if match := STAGE_LINE.match(line):
            notes = []
            if not line.endswith("up to date"):
                earlier_notes[match[1]] = notes
            stages.setdefault(match[1], {})["notes"] = earlier_notes.get(match[1])
        elif line.startswith("    "):
            notes.append(line.strip())
        else:
            notes = messages
            messages.append(line)
    files = {name: (project.read(name) or b"").decode().splitlines() for name in WRITTEN_FILES}
    return Outcome(done.returncode, stages, messages, {"manifest": manifest(project), **files})


def manifest(project):
    content = json.loads(project.read("release/manifest.json") or "{}")
    for stage in content.get("stages", {}).values():
        del stage["version"]
    # Each encryption gives other bytes; the hash of the plain ones stays.
    content.pop("checksum", None)
    files = content.get("files", {})
    content["files"] = {name: file["plain"] for name, file in files.items() if "plain" in file}
    return content


def leave_out(stage, pattern):
    for key in {"notes", "warnings"} & stage.keys():
        stage[key] = [line for line in stage[key] if not pattern.search(line)]


def comparable(outcome, warm, losses):
    """The outcome, without the little that may depend on the warm store's history."""
    skipped = {name for name, stage in warm.stages.items() if is_skipped(stage)}
    stages = {
        name: {key: value for key, value in stage.items() if key not in EFFORT}
        for name, stage in outcome.stages.items()
    }
    for name, stage in stages.items():
        if warm.stages.get(name, {}).get("notes", []) is None:
            stage.pop("notes", None)
    # A skipped `sample` tells of the run that wrote its picks, and a cold one finds them all kept.
    if "picked" in skipped and "figures" in stages.get("picked", {}):
        figures = stages["picked"]["figures"] = dict(stages["picked"]["figures"])
        figures["kept"] += figures.pop("added")
        leave_out(stages["picked"], NEWS_OF_PICKS)
    if losses.marks:
        leave_out(stages.get("release", {}), LOST_MARK)
    messages = outcome.messages
    if losses.decisions:
        messages = [line for line in messages if not LOST_DECISIONS.match(line)]
    files = dict(outcome.files)
    # A draft that was not written again still names the versions that first led to its input.
    if "release" in skipped:
        files["manifest"] = {**files["manifest"], "stages": files["manifest"]["stages"]["parts"]}
    return {"status": outcome.status, "messages": messages, **stages, **files}


def differences(warm, cold, path):
    if isinstance(warm, dict) and isinstance(cold, dict):
        for key in {**warm, **cold}:
            yield from differences(warm.get(key), cold.get(key), [*path, key])
    elif isinstance(warm, list) and isinstance(cold, list) and len(warm) == len(cold):
        for number, (one, other) in enumerate(zip(warm, cold)):
            yield from differences(one, other, [*path, str(number)])
    elif warm != cold:
        yield f"{' > '.join(path)}\n  warm: {warm}\n  cold: {cold}"


def first_difference(warm, cold, losses):
    both = (comparable(outcome, warm, losses) for outcome in (warm, cold))
    return next(differences(*both, []), None)
