"""What a row is handed."""

from dataclasses import dataclass, replace
from pathlib import Path

from baseline import Baseline
from corpora import Corpora
from install import Peers
from process import Command, Runner
from table import Skipped

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Bench:
    program: Path
    scale: float
    corpora: Corpora
    peers: Peers
    runner: Runner
    baseline: Baseline | None = None
    is_baseline: bool = False

    @property
    def folder(self) -> Path:
        return self.runner.folder

    def released(self) -> "Bench | Skipped":
        """The same bench, with the released commit as its program."""
        program = self.baseline.program if self.baseline else Skipped("no baseline")
        if isinstance(program, Skipped):
            return program
        return replace(self, program=program, is_baseline=True)

    def scaled(self, full: int, least: int = 100) -> int:
        return max(least, round(full * self.scale))

    def product(self, *arguments: str | Path) -> Command:
        return [self.program, *arguments]

    def apply(self, stage: str, *files: str | Path, **options: str | int | Path) -> Command:
        settings = [word for pair in options.items() for word in ("--set", "%s=%s" % pair)]
        return self.product("apply", stage, *files, *settings)
