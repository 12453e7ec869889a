"""A row's results, and how they are judged and printed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from process import Usage

COLUMNS = ("row", "work", "product", "peer", "peer's time", "ratio", "target", "holds",
           "product's memory", "peer's memory", "quality")


@dataclass(frozen=True)
class Skipped:
    cause: str


class Ratio(Enum):
    SPEED = "as fast"
    TIME = "the time"


@dataclass(frozen=True)
class Target:
    """At least so many times as fast as the peer, or at most so many times its time."""

    bound: float | None  # None where only memory counts.
    kind: Ratio = Ratio.SPEED
    memory_mib: int | None = None

    def ratio(self, product: Usage, peer: Usage) -> float:
        speed = peer.seconds / product.seconds
        return speed if self.kind is Ratio.SPEED else 1 / speed

    def is_met_by(self, ratio: float) -> bool:
        if self.bound is None:
            return True
        return ratio >= self.bound if self.kind is Ratio.SPEED else ratio <= self.bound

    def __str__(self) -> str:
        if self.bound is None:
            return f"under {self.memory_mib:,} MiB"
        memory = f", under {self.memory_mib:,} MiB" if self.memory_mib else ""
        return f"{'≥' if self.kind is Ratio.SPEED else '≤'} {self.bound:g}×{memory}"


@dataclass(frozen=True)
class Check:
    """A finding on the result. `passed` is None where it only informs or could not be judged."""

    text: str
    passed: bool | None = None
    goal: str = ""  # Names a target besides time; without one, failing means a wrong result.


@dataclass(frozen=True)
class Line:
    work: str
    product: Usage | None
    peer_name: str
    peer: Usage | Skipped | None
    target: Target | None
    checks: Sequence[Check]

    @staticmethod
    def failed(work: str, cause: str) -> "Line":
        return Line(work, None, "", None, None, [Check(cause, False)])

    def is_right(self) -> bool:
        return not any(check.passed is False and not check.goal for check in self.checks)

    def markdown(self, number: str) -> str:
        ratio = self._ratio()
        kind = self.target.kind if self.target else Ratio.SPEED
        return table_row([
            number, self.work, time_of(self.product), self.peer_name, time_of(self.peer),
            "" if ratio is None else f"{ratio:.3g}× {kind.value}",
            str(self.target or ""), self._verdict(), memory_of(self.product), memory_of(self.peer),
            "; ".join(f"**{c.text}**" if c.passed is False else c.text for c in self.checks),
        ])

    def _ratio(self) -> float | None:
        if not self.product or not isinstance(self.peer, Usage):
            return None
        return (self.target or Target(1)).ratio(self.product, self.peer)

    def _verdict(self) -> str:
        if not self.product:
            return "**failed**"
        short = [check.goal or "result" for check in self.checks if check.passed is False]
        ratio = self._ratio()
        if self.target:
            if ratio is not None and not self.target.is_met_by(ratio):
                short.append("time")
            if self.target.memory_mib and (self.product.peak_mib or 0) >= self.target.memory_mib:
                short.append("memory")
        if short:
            return f"**no**: {', '.join(dict.fromkeys(short))}"
        if not self.target:
            return ""
        unjudged = any(check.goal and check.passed is None for check in self.checks)
        untimed = ratio is None and self.target.bound is not None
        return "unknown" if untimed or unjudged else "yes"


def time_of(usage: Usage | Skipped | None) -> str:
    if isinstance(usage, Skipped):
        return f"skipped: {usage.cause}"
    if usage is None:
        return ""
    return f"{usage.seconds * 1000:.0f} ms" if usage.seconds < 1 else f"{usage.seconds:.2f} s"


def memory_of(usage: Usage | Skipped | None) -> str:
    return f"{usage.peak_mib:,.0f} MiB" if isinstance(usage, Usage) and usage.peak_mib else ""


def table_row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(" ".join(cell.replace("|", "\\|").split()) for cell in cells) + " |"


def heading() -> str:
    return table_row(COLUMNS) + "\n" + table_row(["---"] * len(COLUMNS))
