"""Edits to case files, picks and templates.

Each edit takes the project and a random generator, and says what it did. One that the project
offers no occasion for changes nothing and returns None.
"""

import contextlib

import invented

CASES = "cases/*.csv"
TEMPLATES = "templates/*.yaml"


@contextlib.contextmanager
def some_case_file(project, rng):
    """The rows of one file, which are saved afterwards. Larger files are likelier."""
    names = project.names(CASES)
    name = rng.choices(names, [len(project.read(name)) for name in names])[0]
    rows = project.load_rows(name)
    yield rows
    project.save_rows(name, rows)


def all_cases(project):
    return [row for name in project.names(CASES) for row in project.load_rows(name)]


def change_case(project, row, **fields):
    for name in project.names(CASES):
        rows = project.load_rows(name)
        if row in rows:
            rows[rows.index(row)].update(fields)
            project.save_rows(name, rows)
    return f"{row['case_no']} gets {fields}"


def raise_count(project, more):
    """`sample` keeps its picks, so a new case needs a new place."""
    workflow = project.load("workflow.yaml")
    workflow["stages"]["picked"]["with"]["count"] += more
    project.save("workflow.yaml", workflow)


def edit_row(project, rng):
    row = rng.choice(all_cases(project))
    new = invented.case(rng, row["iccs"])
    field = rng.choice(["item", "item", "summary"])
    return change_case(project, row, **{field: new[field]})


def add_row(project, rng):
    new = invented.case(rng, rng.choice(invented.CATEGORIES))
    with some_case_file(project, rng) as rows:
        rows.insert(rng.randrange(len(rows)), new)
    raise_count(project, 2)
    return new["case_no"]


def delete_row(project, rng):
    with some_case_file(project, rng) as rows:
        return rows.pop(rng.randrange(len(rows)))["case_no"] if len(rows) > 1 else None


def move_row(project, rng):
    with some_case_file(project, rng) as rows:
        row = rows.pop(rng.randrange(len(rows)))
        rows.insert(rng.choice([0, len(rows)]), row)
    return row["case_no"]


def fixed_cases(project):
    """Their template draws nothing, so like items give like prompts."""
    return [row for row in all_cases(project) if row["iccs"] == invented.FIXED]


def make_near_copy(project, rng):
    row, other = rng.sample(fixed_cases(project), 2)
    item = rng.choice([other["item"], *[invented.near_copy(rng, other["item"])] * 3])
    return change_case(project, row, item=item) + f", like {other['case_no']}"


def part_near_copies(project, rng):
    rows = fixed_cases(project)
    endings = [row["item"].split(" ", 1)[1] for row in rows]
    copies = [row for row, ending in zip(rows, endings) if endings.count(ending) > 1]
    return change_case(project, rng.choice(copies), item=invented.item(rng)) if copies else None


def toggle_private(project, rng):
    mark = rng.choice(["yes", ""])
    rows = [row for row in all_cases(project) if row["iccs"] != invented.MOVABLE]
    rows = [row for row in rows if row["private"] != mark]
    return change_case(project, rng.choice(rows), private=mark) if rows else None


def add_case_file(project, rng):
    name = f"cases/{invented.word(rng)}.csv"
    project.save_rows(name, [invented.case(rng, code) for code in invented.CATEGORIES])
    raise_count(project, len(invented.CATEGORIES))
    return name


def rename_case_file(project, rng):
    return project.rename(rng.choice(project.names(CASES)), f"cases/{invented.word(rng)}.csv")


def delete_case_file(project, rng):
    small = [name for name in project.names(CASES) if len(project.load_rows(name)) < 12]
    if not small:
        return None
    name = rng.choice(small)
    project.write(name, None)
    return name


def edit_picks(project, rng):
    lines = project.read("picks.jsonl").splitlines(keepends=True)
    kept = [line for line in lines if rng.random() < 0.7]
    project.write("picks.jsonl", b"".join(kept))
    return f"{len(kept)} of {len(lines)} lines stay"


def edit_template(project, rng):
    name = rng.choice(project.names(TEMPLATES))
    templates = project.load(name)
    (template,) = templates.values()
    adjective = rng.choice(invented.ADJECTIVES)
    field = rng.choice(["adversarial", "benign", "subgoals"])
    if field == "subgoals":
        rng.choice(template[field])["question"] = f"Does the answer mention a {adjective} cat?"
    else:
        template[field] = template[field].replace("Write a ", f"Write a {adjective} ")
    project.save(name, templates)
    return f"{field} in {name}"


def rename_template(project, rng):
    """Renames a file, and gives the movable template's tasks new ids.

    `split` follows a private task to its new id through the store's earlier drafts, which a cold
    run lacks. So these tasks alone change their ids, and no edit marks, lists or withdraws them.
    """
    for name in project.names(TEMPLATES):
        templates = project.load(name)
        if invented.MOVABLE in templates:
            templates[invented.MOVABLE]["id"] = f"robot-{invented.word(rng)}"
            project.save(name, templates)
    name = rng.choice(project.names(TEMPLATES))
    return project.rename(name, f"templates/{invented.word(rng)}.yaml")


EDITS = (
    edit_row,
    add_row,
    delete_row,
    move_row,
    make_near_copy,
    part_near_copies,
    toggle_private,
    add_case_file,
    rename_case_file,
    delete_case_file,
    edit_picks,
    edit_template,
    rename_template,
)
