"""A project's folder: its files, and the program's commands in it."""

import csv
import json
import subprocess

STORE = ".transcreate"
SECONDS_PER_COMMAND = 300


class Failure(Exception):
    """The test has failed, for this reason."""


class Project:
    def __init__(self, program, folder):
        self.program = program
        self.folder = folder

    def attempt(self, *arguments):
        return subprocess.run(
            [self.program, "-C", self.folder, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=SECONDS_PER_COMMAND,
            check=False,
        )

    def command(self, *arguments):
        done = self.attempt(*arguments)
        if done.returncode != 0:
            raise Failure(f"'{' '.join(arguments)}' exited {done.returncode}:\n{done.stderr}")
        return done.stdout

    def records(self, stage, fields):
        lines = self.command("show", stage, "--format", "jsonl", "--fields", fields)
        return [json.loads(line) for line in lines.splitlines()]

    def names(self, pattern):
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.glob(pattern))

    def files(self):
        """By name, the bytes of everything but the store."""
        names = (name for name in self.names("**/*") if not name.startswith(STORE))
        return {name: self.read(name) for name in names if (self.folder / name).is_file()}

    def read(self, name):
        path = self.folder / name
        return path.read_bytes() if path.exists() else None

    def write(self, name, content):
        """A content of None removes the file."""
        path = self.folder / name
        if content is None:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def rename(self, name, new_name):
        (self.folder / name).rename(self.folder / new_name)
        return f"{name} to {new_name}"

    # YAML files are written as JSON, so that the standard library can read them back.
    def load(self, name):
        return json.loads(self.read(name))

    def save(self, name, value):
        self.write(name, json.dumps(value, indent=1, ensure_ascii=False).encode())

    def load_rows(self, name):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file, dialect=dialect_of(name)))

    def save_rows(self, name, rows):
        self.write(name, b"")
        with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), dialect=dialect_of(name))
            writer.writeheader()
            writer.writerows(rows)


def dialect_of(name):
    return "excel-tab" if name.endswith(".tsv") else "excel"
