"""What a curator changes in the whole line's project. No edit returns to an earlier state."""

import csv
import re
from pathlib import Path

import chain
import whole_line
from process import Failure, Usage
from project import Project

KOREAN_PACK = "cultures/kr.yaml"
KOREAN_CITY = re.compile(r"[A-Z][a-z]+kr City")
UNKNOWN_NAME = "My neighbour Quillfeather lent me a ladder."
SHEET = "review.csv"


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path: Path, rows: list[dict[str, str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def edit_case(project: Project) -> None:
    chain.edit_one_row(project.folder / whole_line.CASES)


def plant_waiting_texts(project: Project, count: int) -> None:
    """A name that no pack knows holds its task for review, however few tasks there are."""
    path = project.folder / whole_line.CASES
    cases = read_rows(path)
    for case in cases[:count]:
        case["item"] += f" {UNKNOWN_NAME}"
    write_rows(path, cases)


def export_waiting_texts(project: Project) -> Usage:
    (project.folder / SHEET).unlink(missing_ok=True)
    return project.command("review", "export", "--language", "ko", "--to", SHEET)


def approve_first_text(project: Project) -> Usage:
    """Sends the whole exported sheet back, as a reviewer would."""
    texts = read_rows(project.folder / SHEET)
    if not texts:
        raise Failure(f"no text waits for review in {project.folder}")
    texts[0]["decision"] = "approve"
    write_rows(project.folder / SHEET, texts)
    return project.command("review", "import", SHEET, "--reviewer", "Mina")


def decide(project: Project) -> None:
    export_waiting_texts(project)
    approve_first_text(project)


def drawn_city(project: Project) -> str:
    """With few tasks, not every city is in a cell."""
    for cell in project.show("cells", "--fields", "benign"):
        if found := KOREAN_CITY.search(cell.decode()):
            return found[0]
    raise Failure(f"no cell in {project.folder} names an invented Korean city")


def rename_city(project: Project) -> None:
    """Its Korean name grows by a syllable."""
    path = project.folder / KOREAN_PACK
    before_name = f"en: [{drawn_city(project)}], ko: ["
    pack = path.read_text(encoding="utf-8")
    path.write_text(pack.replace(before_name, before_name + "새"), encoding="utf-8")
