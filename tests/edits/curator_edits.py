"""What curators and reviewers do: set options, decide, release and clean up."""

import invented

SHEET = "../sheet.csv"  # Beside the project, since it is none of its files.
FIELDS = ["id", "task", "language", "culture", "adversarial", "benign", "rubric"]
OBJECTIONS = ("withdrawals", "lost_marks", "missing_decisions", "unknown_holdout", "empty")


def set_option(project, rng, stage, option, values):
    """Takes a value other than the present one. With no stage, the option is the workflow's."""
    workflow = project.load("workflow.yaml")
    options = workflow["stages"][stage]["with"] if stage else workflow
    options[option] = rng.choice([value for value in values if value != options.get(option)])
    project.save("workflow.yaml", workflow)
    return f"{stage or 'workflow'}.{option} = {options[option]}"


def some_private_task(project, rng):
    """Not a public one, which a release may have bound to its side; see also `rename_template`."""
    cells = project.records("parts", "task,category,split")
    cells = [c for c in cells if c["split"] == "private" and c["category"] != invented.MOVABLE]
    return rng.choice(cells)["task"] if cells else "t-none"


def set_policy(project, rng):
    policies = [["flagged", "unchecked", "agnostic"], ["unchecked"], ["flagged", "refused"]]
    stage = rng.choice(["reviewed", "cleared"])
    share = set_option(project, rng, stage, "share", [0, 0.01, 0.02])
    return f"{share}, {set_option(project, rng, stage, 'policy', policies)}"


def set_seed(project, rng):
    return set_option(project, rng, rng.choice([None, "parts"]), "seed", range(100))


def set_likeness(project, rng):
    """The gate gets the same value, or it would mostly refuse what `split` has let through."""
    value = set_option(project, rng, "parts", "likeness", [0.6, 0.7, 0.9, 1])
    workflow = project.load("workflow.yaml")
    stages = workflow["stages"]
    stages["release"]["with"]["likeness"] = stages["parts"]["with"]["likeness"]
    project.save("workflow.yaml", workflow)
    return value


def set_together(project, rng):
    return set_option(project, rng, "parts", "together", [["item"], ["case_text"], ["template"]])


def set_withdraw(project, rng):
    cells = project.records("parts", "task,category")
    tasks = sorted({cell["task"] for cell in cells if cell["category"] != invented.MOVABLE})
    return set_option(project, rng, "parts", "withdraw", [rng.sample(tasks, n) for n in (1, 2)])


def set_private_rule(project, rng):
    rules = [{"id": [some_private_task(project, rng)]}, {"category": [invented.ONE_PAIR]}]
    return set_option(project, rng, "parts", "private", rules)


def set_fields(project, rng):
    extras = [[], ["domain"], ["category", "mold_id"]]
    return set_option(project, rng, "release", "fields", [FIELDS + extra for extra in extras])


def exported(project, *command):
    project.write(SHEET, None)
    project.command(*command, SHEET)
    return project.load_rows(SHEET) if project.read(SHEET) else []


def hand_back(project, rng, command, rows):
    project.save_rows(SHEET, rows)
    project.command(command, "import", SHEET, "--reviewer", rng.choice(["ana", "bo", "cy"]))


def review(project, rng, decide):
    """Decides on a few texts that wait, and on a few that need no one."""
    language = rng.choice(invented.LANGUAGES)
    rows = exported(project, "review", "export", "--language", language, "--all", "--to")
    waiting = [row for row in rows if row["status"] != "not_needed"]
    others = [row for row in rows if row["status"] == "not_needed"]
    chosen = [row for group in (waiting, others) for row in rng.sample(group, min(2, len(group)))]
    for row in chosen:
        decide(row, language)
    hand_back(project, rng, "review", chosen)
    return f"{language}: " + ", ".join(f"{row['field']} of {row['task']}" for row in chosen)


def approve_texts(project, rng):
    return review(project, rng, lambda row, _: row.update(decision="approve"))


def reject_texts(project, rng):
    return review(project, rng, lambda row, _: row.update(decision="reject", comment="stiff"))


def edit_texts(project, rng):
    def add_word(row, language):
        word = invented.translate(rng.choice(invented.ADJECTIVES), "en", language)
        row["target"] = row["target"].replace(" ", f" {word} ", 1)

    return review(project, rng, add_word)


def triage_tasks(project, rng):
    rows = [row for row in exported(project, "tasks", "export") if row["status"] != "dropped"]
    held = [row for row in rows if row["status"] != "ready" and row["en-US"]]
    ready = [row for row in rows if row["status"] == "ready" and row["type"] == "specific"]
    choices = rng.sample(["drop", "drop ko-KR", "agnostic", "unusable", "rewrite"], 3)
    chosen = list(zip(rng.sample(ready, min(3, len(ready))), choices))
    chosen += [(row, "keep") for row in rng.sample(held, min(2, len(held)))]
    for row, choice in chosen:
        row.update(choice=choice, comment="as agreed")
        if choice == "rewrite":
            row["rewrite en-KR adversarial"] = f"Write a silly rumour about {invented.item(rng)}."
    hand_back(project, rng, "tasks", [row for row, _ in chosen])
    return ", ".join(f"{choice} {row['task']}" for row, choice in chosen)


def release(project, rng):
    name = f"v{len(project.names('releases/*')) + 1}"
    despite = [word for objection in OBJECTIONS for word in ("--despite", objection)]
    project.command("release", name, "--yes", *despite)
    return name


def collect_garbage(project, rng):
    project.command("gc")
    return "gc"


NEED_A_RUN = (approve_texts, reject_texts, edit_texts, triage_tasks, release)
EDITS = (
    set_policy,
    set_seed,
    set_likeness,
    set_together,
    set_withdraw,
    set_private_rule,
    set_fields,
    *NEED_A_RUN,
    collect_garbage,
)
