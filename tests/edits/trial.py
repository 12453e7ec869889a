"""A series of edits to one project, whose run after each is compared with a cold run."""

import random
import shutil
from collections import deque

import case_edits
import culture_edits
import curator_edits
import invented
import outcome
from project import Failure, Project

EDITS = (*case_edits.EDITS, *culture_edits.EDITS, *curator_edits.EDITS)
KINDS = {edit.__name__: edit for edit in EDITS}
REVERT = "revert"
ALL_KINDS = (*KINDS, REVERT)
NEED_A_RUN = {edit.__name__ for edit in curator_edits.NEED_A_RUN}
SHUFFLES = 5
COLD_RUNS_AT_ONCE = 2
PER_RECORD_STAGES = "tasks masked translated checked reviewed cells audited cleared".split()


def run_cold(program, folder, files):
    project = Project(program, folder)
    for name, content in files.items():
        project.write(name, content)
    result = outcome.run(project, {})
    shutil.rmtree(folder)
    return result


class Trial:
    def __init__(self, arguments, folder, pool):
        self.arguments = arguments
        self.folder = folder
        self.pool = pool
        self.rng = random.Random(arguments.seed)
        self.project = Project(arguments.program.resolve(), folder / "warm")
        self.steps = []  # In words.
        self.changes = []  # For each edit: by name, a file's content before and after it.
        self.unchecked = deque()  # Cold runs take longest, so the next edit does not wait for them.
        self.deck = []
        self.used = set()
        self.notes = {}
        self.ever_marked = set()
        self.ever_decided = set()
        self.last = None
        self.made = self.effective = self.refused = self.reused = self.computed = 0

    def run(self):
        invented.write_project(self.project, self.rng, self.arguments.cases)
        self.last = outcome.run(self.project, self.notes)
        if self.last.status != 0:
            raise Failure(f"the first run fails: {self.last.messages}")
        self.track_losses()
        try:
            while self.made < self.arguments.edits:
                self.step()
        finally:
            self.check_all_but(0)
        self.require_substance()

    def step(self):
        before = self.project.files()
        words = self.edit()
        after = self.project.files()
        names = (name for name in {**before, **after} if before.get(name) != after.get(name))
        change = {name: (before.get(name), after.get(name)) for name in names}
        if "ledger.jsonl" in change:
            self.notes.pop("parts", None)  # `release` has run it, so its last notes are unknown.
        warm = self.run_both(words)
        if warm.status == 0:
            self.changes.append((len(self.steps), change))
            self.count(warm)
        else:
            # Such as a near copy across released sides. It must not stop all later runs too.
            self.refused += 1
            self.undo(change)
            warm = self.run_both(f"undo, since the run said: {warm.messages[:1]}")
            if warm.status != 0:
                raise Failure(f"the run still fails: {warm.messages}")
        self.last = warm

    def edit(self):
        """Makes the edits of one step. What needs an up-to-date project can only come first."""
        first, words = self.deal(())
        most = 1 if first == "release" else self.arguments.per_run
        said = [words]
        while len(said) < most and self.made < self.arguments.edits:
            if all(kind in NEED_A_RUN for kind in self.deck):
                break
            said.append(self.deal(NEED_A_RUN)[1])
        return "\n    ".join(said)

    def deal(self, barred):
        """Kinds come from a shuffled deck, so that each is used before any is used again."""
        for _ in range(SHUFFLES):
            for kind in (kind for kind in self.deck if kind not in barred):
                words = self.revert() if kind == REVERT else KINDS[kind](self.project, self.rng)
                if words:
                    self.deck.remove(kind)
                    self.used.add(kind)
                    self.made += 1
                    return kind, f"{kind}: {words}"
            self.deck += self.rng.sample(self.arguments.kinds, len(self.arguments.kinds))
        raise Failure("none of the kinds of edit can be made")

    def revert(self):
        """Undoes an edit whose files are as it left them, but no release, which is for good."""
        files = self.project.files()
        intact = [
            (number, change)
            for number, change in self.changes
            if change
            and "ledger.jsonl" not in change
            and all(files.get(name) == after for name, (_, after) in change.items())
        ]
        if not intact:
            return None
        number, change = self.rng.choice(intact)
        self.undo(change)
        return f"step {number}"

    def undo(self, change):
        for name, (before, _) in change.items():
            self.project.write(name, before)

    def track_losses(self):
        rows = case_edits.all_cases(self.project)
        self.ever_marked.update(row["case_no"] for row in rows if row["private"])
        unmarked = {row["case_no"] for row in rows if not row["private"]}
        decisions = set(self.project.names("decisions/**/*"))
        self.ever_decided |= decisions
        return outcome.Losses(bool(unmarked & self.ever_marked), decisions != self.ever_decided)

    def run_both(self, words):
        self.steps.append(words)
        if self.arguments.verbose:
            print(f"{len(self.steps):3} {words}", flush=True)
        folder = self.folder / f"cold-{len(self.steps)}"
        cold = self.pool.submit(run_cold, self.project.program, folder, self.project.files())
        warm = outcome.run(self.project, self.notes)
        self.unchecked.append((len(self.steps), warm, cold, self.track_losses()))
        self.check_all_but(COLD_RUNS_AT_ONCE)
        if warm.status not in (0, 1):
            raise Failure(f"the run exits {warm.status}: {warm.messages}")
        return warm

    def check_all_but(self, count):
        while len(self.unchecked) > count:
            number, warm, cold, losses = self.unchecked.popleft()
            if difference := outcome.first_difference(warm, cold.result(), losses):
                self.unchecked.clear()
                del self.steps[number:]
                raise Failure(f"after step {number}, the runs differ in {difference}")

    def count(self, warm):
        self.effective += warm.hashes() != self.last.hashes()
        for stage in (warm.stages[name] for name in PER_RECORD_STAGES):
            if not outcome.is_skipped(stage):
                self.reused += stage["reused"]
                self.computed += stage["computed"]

    def require_substance(self):
        """Equal runs prove nothing if the edits changed nothing, or if nothing was reused."""
        edits = self.arguments.edits
        print(
            f"seed {self.arguments.seed}: {edits} edits of {len(self.used)} kinds; "
            f"of {len(self.steps)} runs, {self.effective} changed a stage "
            f"and {self.refused} were refused; "
            f"stages that ran reused {self.reused} records and computed {self.computed}"
        )
        if edits < len(self.arguments.kinds) or self.arguments.kinds != ALL_KINDS:
            return
        if unused := sorted(set(ALL_KINDS) - self.used):
            raise Failure(f"these kinds were never used: {unused}")
        if 2 * self.effective <= len(self.changes) + self.refused:
            raise Failure("most edits changed no stage")
        if self.reused <= self.computed:
            raise Failure("the warm runs reused too little")
