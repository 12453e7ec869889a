"""The program of the released commit, built when a row first asks for it."""

import functools
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from install import attempt
from process import Command
from table import Skipped

COMMIT = "f10102e"
NAME = f"commit {COMMIT}"


def readable_pack(path: Path) -> str:
    """A culture pack without the key that the released commit refuses."""
    return re.sub(r"(\n +|, )article: \w+", "", path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Baseline:
    given: Path | None
    repository: Path
    folder: Path
    may_build: bool

    @functools.cached_property
    def program(self) -> Path | Skipped:
        if self.given:
            return self.given.resolve()
        if not self.may_build:
            return Skipped("--no-peers without --baseline")
        built = self.folder / "build/transcreate"
        return built if built.is_file() else self._build(built.parent) or built

    def _build(self, build: Path) -> Skipped | None:
        print(f"Building {NAME} in {self.folder}", file=sys.stderr)
        archive, source = self.folder / "source.tar", self.folder / "source"
        source.mkdir(parents=True, exist_ok=True)
        cores = str(len(os.sched_getaffinity(0)))
        steps: list[Command] = [
            ["git", "-C", self.repository, "archive", "--output", archive, COMMIT],
            ["tar", "-xf", archive, "-C", source],
            ["cmake", "-S", source, "-B", build, "-G", "Ninja", "-DBUILD_TESTING=OFF"],
            ["cmake", "--build", build, "--target", "transcreate_program", "--parallel", cores],
        ]
        try:
            return next(filter(None, map(attempt, steps)), None)
        except FileNotFoundError as error:
            return Skipped(f"{error.filename} is not on the PATH")
