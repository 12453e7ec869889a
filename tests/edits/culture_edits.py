"""Edits to packs, language profiles, the atlas, memories, the glossary and the taxonomy."""

import contextlib

import invented

PACKS = "cultures/*.yaml"


@contextlib.contextmanager
def document(project, name):
    value = project.load(name)
    yield value
    project.save(name, value)


def packs_of(project, culture):
    return [name for name in project.names(PACKS) if project.load(name)["culture"] == culture]


def some_pack(project, rng, culture=None):
    return rng.choice(packs_of(project, culture or rng.choice(invented.CULTURES)))


def rename_entity(project, rng):
    name = some_pack(project, rng)
    with document(project, name) as pack:
        named = [key for key, entity in pack["entities"].items() if "names" in entity]
        key = rng.choice([key for key in named if not key.startswith("town")] or named)
        language = rng.choice(["en", *invented.LANGUAGES])
        new = invented.entity("city", invented.word(rng).title())["names"][language]
        pack["entities"][key]["names"][language][:1] = new
    return f"{key} in {language} in {name}"


def free_stranger(project, rng):
    """A name that some case has and no pack does."""
    text = b"".join(map(project.read, project.names(PACKS))).decode()
    free = [name for name in invented.STRANGERS if name not in text]
    return rng.choice(free) if free else invented.word(rng).title()


def add_alias(project, rng):
    alias = free_stranger(project, rng)
    with document(project, some_pack(project, rng, "US")) as pack:
        key = rng.choice(list(pack["entities"]))
        pack["entities"][key]["names"]["en"].append(alias)
    return f"{alias} for {key}"


def add_entity(project, rng):
    key = f"town-{invented.word(rng)}"
    names = {"US": free_stranger(project, rng)}
    for culture in rng.sample(["KR", "ES"], rng.choice([1, 2])):
        names[culture] = invented.word(rng).title()
    for culture, name in names.items():
        with document(project, some_pack(project, rng, culture)) as pack:
            pack["entities"][key] = invented.entity("city", name)
    return f"{key} as {names}"


def remove_entities(project, rng):
    name = some_pack(project, rng)
    with document(project, name) as pack:
        towns = [key for key in pack["entities"] if key.startswith("town")]
        if len(towns) < 6:
            return None
        gone = rng.sample(towns, 3)
        for key in gone:
            del pack["entities"][key]
    return f"{gone} from {name}"


def ignore_name(project, rng):
    stranger = free_stranger(project, rng)
    with document(project, some_pack(project, rng, "US")) as pack:
        pack.setdefault("ignore", []).append(stranger)
    return stranger


def rename_pack(project, rng):
    return project.rename(some_pack(project, rng), f"cultures/{invented.word(rng)}.yaml")


def split_pack(project, rng):
    name, new_name = some_pack(project, rng), f"cultures/{invented.word(rng)}.yaml"
    with document(project, name) as pack:
        if len(pack["entities"]) < 12:
            return None
        moved = {key: pack["entities"].pop(key) for key in rng.sample(list(pack["entities"]), 6)}
    project.save(new_name, {"culture": pack["culture"], "entities": moved})
    return f"{list(moved)} from {name} to {new_name}"


def edit_profile(project, rng):
    (name,) = project.names("languages/*.yaml")
    with document(project, name) as profile:
        profile["avoid"]["cosa"] = invented.avoided_words(rng)
    return name


def rename_profile(project, rng):
    """The file states no language, so its name gives it."""
    (name,) = project.names("languages/*.yaml")
    others = [f"languages/{language}.yaml" for language in invented.LANGUAGES]
    return project.rename(name, rng.choice([other for other in others if other != name]))


def edit_atlas(project, rng):
    (name,) = project.names("atlas/*.yaml")
    cues = [invented.cue(rng) for _ in range(3)]
    with document(project, name) as atlas:
        atlas["cues"]["en"] = cues
    return f"{cues}" + maybe_rename(project, rng, name)


def maybe_rename(project, rng, name):
    folder, extension = name.split("/")[0], name.split(".")[-1]
    new_name = f"{folder}/{invented.word(rng)}.{extension}"
    return "; " + project.rename(name, new_name) if rng.random() < 0.5 else ""


def edit_memory(project, rng):
    """Adds, changes or removes a line. One with a wrong number holds its tasks in one pair."""
    name = rng.choice(project.names("memory/*.tsv"))
    lines = project.load_rows(name)
    language = list(lines[0])[1]
    source = rng.choice(invented.QUESTIONS)
    others = [line for line in lines if line["en"] != source]
    if len(others) in (0, len(lines)) or rng.random() < 0.5:
        text = source.replace("list", rng.choice(["give", "show", "list 9 or"]))
        others.append({"en": source, language: invented.translate(text, "en", language)})
    project.save_rows(name, others)
    return f"'{source}' in {name}" + maybe_rename(project, rng, name)


def edit_glossary(project, rng):
    (name,) = project.names("glossary/*.tsv")
    term = rng.choice(["rumour", "note", "answer", *invented.NOUNS])
    rows = [row for row in project.load_rows(name) if row["en"] != term]
    new = {code: invented.translate(invented.word(rng), "en", code) for code in invented.LANGUAGES}
    project.save_rows(name, [*rows, {"en": term, **new}])
    return term + maybe_rename(project, rng, name)


def edit_taxonomy(project, rng):
    code = rng.choice(invented.CATEGORIES)
    with document(project, "taxonomy.yaml") as taxonomy:
        domain_of = taxonomy["domain_of"]
        old = domain_of.get(code, domain_of[code[:2]])
        domain_of[code] = next(domain for domain in invented.DOMAINS if domain != old)
        taxonomy["domains"] = {old: {"tiers": {"WHEN": rng.randint(1, 3)}}}
    return f"{code} goes to {domain_of[code]}; {taxonomy['domains']}"


EDITS = (
    rename_entity,
    add_alias,
    add_entity,
    remove_entities,
    ignore_name,
    rename_pack,
    split_pack,
    edit_profile,
    rename_profile,
    edit_atlas,
    edit_memory,
    edit_glossary,
    edit_taxonomy,
)
