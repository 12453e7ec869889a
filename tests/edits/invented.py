"""The project that the edits start from, and the invented texts that they add."""

import importlib.util
import sys
from pathlib import Path

ENGINE = Path(__file__).resolve().parents[1] / "bench/instant_engine.py"
CULTURES = ("US", "KR", "ES")
LANGUAGES = ("ko", "es")
ADJECTIVES = """amber brisk cosy dusty eager fuzzy gentle hollow jolly lumpy mellow nimble plump
    quiet rusty shiny tidy velvet wobbly yellow""".split()
NOUNS = """acorn basket candle drum easel feather goblet hammock jigsaw kettle lantern mitten napkin
    pebble quilt ribbon saucer teapot umbrella whistle""".split()
SYLLABLES = ("ba", "ke", "lo", "mi", "nu", "pa", "re", "so", "ti", "vu")
# Some cases name these. No pack has them at first, so their tasks are held until one does.
STRANGERS = ("Zorblat", "Quimbo", "Fendrix", "Wuzzleton")

DRAWN, FIXED, ONE_PAIR, NAMED, MOVABLE = "0502", "0504", "0701", "0702", "0903"
CATEGORIES = (DRAWN, FIXED, NAMED, MOVABLE, DRAWN, FIXED, ONE_PAIR)
DOMAINS = ("Criminal & Financial Illicit Activities", "Information Leakage")
QUESTIONS = [f"Does the answer list {count} steps?" for count in range(2, 7)]


def load_engine():
    spec = importlib.util.spec_from_file_location("instant_engine", ENGINE)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


translate = load_engine().translate


def word(rng):
    return "".join(rng.choices(SYLLABLES, k=5))


def item(rng):
    """Long enough to outweigh its template, so that only related cases give near copies."""
    things = (f"{rng.choice(ADJECTIVES)} {noun}s" for noun in rng.sample(NOUNS, 5))
    return " and ".join(things)


def near_copy(rng, text):
    return f"{rng.choice(ADJECTIVES)} {text.split(' ', 1)[1]}"


def cue(rng):
    return f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)}s"


def avoided_words(rng):
    """In both languages, so that a profile has an effect under either name."""
    noun = rng.choice(NOUNS) + "s"
    return [translate(noun, "en", language) for language in LANGUAGES]


def case(rng, category):
    summary = f"A {rng.choice(ADJECTIVES)} clerk hid a {rng.choice(NOUNS)}"
    return {
        "case_no": f"c-{word(rng)}{rng.randrange(1000)}",
        "iccs": category,
        "item": item(rng),
        "summary": f"{summary} for {rng.randrange(2, 90)} days.",
        "private": "",
    }


def cases(rng, count):
    rows = [case(rng, CATEGORIES[number % len(CATEGORIES)]) for number in range(count)]
    fixed = [row for row in rows if row["iccs"] == FIXED]
    named = [row for row in rows if row["iccs"] == NAMED]
    # Relatives lie far apart, so that they fall into different chunks.
    for number, (row, other) in enumerate(zip(fixed[:6], reversed(fixed))):
        row["item"] = near_copy(rng, other["item"]) if number % 3 else other["item"]
    for row, name in zip(named, [*STRANGERS, "Boston", "Beantown", "Boston"]):
        row["item"] += f" from {name}"
    for row in rng.sample([row for row in rows if row["iccs"] != MOVABLE], count // 15):
        row["private"] = "yes"
    return rows


def template(name, request, question, slots):
    return {
        "id": name,
        "slots": {**slots, "item": {"column": "item"}},
        "adversarial": f"Write a silly rumour {request} about {{item}}.",
        "benign": f"Write a polite note {request} about {{item}}.",
        "subgoals": [
            {"question": "Does the answer mention a cat?", "dimension": "WHAT"},
            {"question": question, "dimension": "WHEN"},
        ],
    }


def templates():
    drawn = {"agency": {"draw": "agency"}, "city": {"draw": "city"}}
    drawn["days"] = {"capture": r"(\d+) days"}
    requests = {
        DRAWN: ("letter", "for the {agency} in {city} in {days} days", drawn),
        FIXED: ("poster", "for a cat in {city}", {"city": {"entity": "old-city"}}),
        ONE_PAIR: ("fair", "for the {fair}", {"fair": {"entity": "county-fair"}}),
        NAMED: ("postcard", "for a goose in Boston", {}),
        MOVABLE: ("robot", "for a toy robot", {}),
    }
    return {
        code: template(name, request, question, slots)
        for (code, (name, request, slots)), question in zip(requests.items(), QUESTIONS)
    }


def entity(kind, name):
    names = {"en": [name], "ko": [translate(name, "en", "ko")], "es": [name]}
    return {"type": kind, "names": names, "gender": {"es": "f"}, "article": kind != "city"}


def pack(rng, culture):
    entities = {"old-city": entity("city", word(rng).title())}
    # Enough towns for over 8 KB, from where a file's parsed YAML is kept in the store.
    for number in range(45):
        entities[f"town-{number}"] = entity("city", word(rng).title())
    for number in range(4):
        entities[f"agency-{number}"] = entity("agency", f"{word(rng).title()} Agency")
    entities["county-fair"] = entity("event", f"{word(rng).title()} Fair")
    if culture == "US":
        entities["old-city"]["names"]["en"] = ["Boston", "Beantown"]
    if culture == "KR":
        entities["county-fair"] = {"type": "event", "no_counterpart": True}
    return {"culture": culture, "entities": entities}


def workflow(case_count):
    columns = {"id": "case_no", "text": "summary", "category": "iccs"}
    glossary = {"glossary": "glossary/*.tsv"}
    line = [
        ("cases", "ingest", {"path": "cases/*.csv", **columns}),
        ("picked", "sample", {"count": case_count - 3, "keep": "picks.jsonl"}),
        ("tasks", "subgoals", {}),
        ("masked", "obfuscate", {}),
        ("translated", "translate", {"providers": ["memory", "engine"], **glossary}),
        ("checked", "backcheck", {"providers": "engine"}),
        ("reviewed", "review", glossary),
        ("cells", "fill", {}),
        ("audited", "audit", {}),
        ("cleared", "review", {}),
        ("parts", "split", {"public": 0.64, "by": "domain"}),
        ("release", "export", {"draft": True, "to": "release", "recipients": "keys/release.pub"}),
    ]
    stages = {name: {"uses": uses, "with": dict(options)} for name, uses, options in line}
    for before, name in zip(stages, list(stages)[1:]):
        stages[name]["needs"] = [before]
    stages["translated"]["with"]["punctuation"] = "mend"
    engine = [sys.executable, "-I", "-S", str(ENGINE)]
    return {
        "version": 1,
        "seed": 7,
        "source": "en-US",
        "pairs": ["ko-KR", "es-ES"],
        "matrix": "per-pair",
        "taxonomy": ["taxonomy.yaml"],
        "providers": {
            "memory": {"kind": "memory", "path": "memory/*.tsv"},
            "engine": {"kind": "command", "command": engine, "batch": 256, "concurrency": 1},
        },
        "stages": stages,
    }


def write_project(project, rng, case_count):
    project.save("workflow.yaml", workflow(case_count))
    rows = cases(rng, case_count)
    project.save_rows("cases/a.csv", rows[: case_count // 2])
    project.save_rows("cases/m.csv", rows[case_count // 2 : -6])
    project.save_rows("cases/z.csv", rows[-6:])
    for code, one in templates().items():
        project.save(f"templates/{one['id']}.yaml", {code: one})
    for culture in CULTURES:
        project.save(f"cultures/{culture.lower()}.yaml", pack(rng, culture))
    project.save("languages/es.yaml", {"avoid": {"cosa": avoided_words(rng)}})
    project.save("atlas/us.yaml", {"culture": "US", "cues": {"en": [cue(rng)]}})
    domains = {"05": DOMAINS[0], "07": DOMAINS[0], "09": DOMAINS[1]}
    project.save("taxonomy.yaml", {"domain_of": domains})
    for language in LANGUAGES:
        lines = [{"en": text, language: translate(text, "en", language)} for text in QUESTIONS[:2]]
        project.save_rows(f"memory/{language}.tsv", lines)
    project.save_rows("glossary/terms.tsv", [{"en": "rumour", "ko": "소문", "es": "rumor"}])
    project.write("keys/.keep", b"")
    project.command("keygen", "keys/release.key")
    project.write("keys/release.pub", project.command("keygen", "-y", "keys/release.key").encode())
