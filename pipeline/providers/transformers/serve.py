#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Answers transcreate's requests, one JSON object a line, with models of `transformers`.

The provider `kind: transformers` carries this program and keeps it running. As a `command`
provider, with at most a model's name after it, it gives embeddings.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import re
import select
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Span = tuple[int, int]

# How far up a model the layers are whose token vectors pair words best across languages.
ALIGNMENT_DEPTHS = (8 / 12, 10 / 12)
TOKENS_IN_A_PASS = 2048
# Neighbouring windows of a long text share this many tokens, so that nothing falls between them.
WINDOW_OVERLAP = 64
# In tokens. Models for quoting are trained on windows of this size.
QUOTE_WINDOW = 384
LONGEST_QUOTE = 60
SLOT = r"⟦(\d+)⟧"
# As Unicode's names of their letters begin. Korean joins a particle to its name.
SCRIPTS_THAT_JOIN_WORDS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")


class Unsupported(Exception):
    """The model cannot serve one request, and asking again would not help."""


@dataclass(frozen=True)
class Source:
    """A folder, or a name on the Hugging Face Hub with its revision."""

    name: str
    revision: str | None = None

    def folder(self) -> Path:
        if Path(self.name).is_dir():
            return Path(self.name)
        from huggingface_hub import snapshot_download

        def fetch(*patterns: str) -> Path:
            return Path(snapshot_download(self.name, revision=self.revision,
                                          allow_patterns=list(patterns),
                                          ignore_patterns=["onnx/*", "openvino/*"]))

        folder = fetch("*.json", "*.txt", "*.model", "*.spm", "*.safetensors")
        return folder if any(folder.glob("*.safetensors")) else fetch("*pytorch_model*.bin")

    def identify(self) -> str:
        """The Hub's commit, or a hash of the folder's files."""
        folder = Path(self.name)
        if not folder.is_dir():
            from huggingface_hub import hf_hub_download, try_to_load_from_cache

            # A model that is here stays as it is, whatever its authors publish later.
            known = try_to_load_from_cache(self.name, "config.json", revision=self.revision)
            if not isinstance(known, str):
                known = hf_hub_download(self.name, "config.json", revision=self.revision)
            return Path(known).parent.name
        digest = hashlib.sha256()
        for name in sorted(path.relative_to(folder) for path in folder.rglob("*")):
            if (folder / name).is_file() and not any(part[0] == "." for part in name.parts):
                digest.update(os.fsencode(name) + b"\0")
                with (folder / name).open("rb") as file:
                    while block := file.read(1 << 20):
                        digest.update(block)
        return digest.hexdigest()


class Model:
    """A tokenizer and a network, on the GPU if there is one."""

    def __init__(self, source: Source, kind: str, device: str | None) -> None:
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        torch.set_grad_enabled(False)
        self.torch = torch
        self.name = source.name
        self.folder = source.folder()
        self.device = device or torch.accelerator.current_accelerator(check_available=True) or "cpu"
        network, report = getattr(transformers, kind).from_pretrained(
            self.folder, trust_remote_code=False, dtype=torch.float32, output_loading_info=True)
        untrained = sorted(key for key in report["missing_keys"] if "pooler" not in key)
        if untrained:
            raise ValueError(f"it was not trained for that: it lacks the weights {untrained[0]}")
        self.network = network.to(self.device).eval()
        self.config = network.config
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(self.folder,
                                                                    trust_remote_code=False)
        # Some models keep two positions for themselves.
        positions = getattr(self.config, "max_position_embeddings", 514) - 2
        self.limit: int = min(self.tokenizer.model_max_length, positions)

    def in_16_bits(self) -> Any:
        """Three times as fast on a processor that is built for it. Eight bits would blur the scores."""
        is_built_for_it = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
        return self.torch.autocast("cpu", dtype=self.torch.bfloat16, enabled=is_built_for_it)

    def whole(self, *texts: str) -> Json:
        """The tokens of a text or a pair, which must fit."""
        tokens: Json = self.tokenizer(*texts, return_offsets_mapping=self.tokenizer.is_fast)
        if len(tokens["input_ids"]) > self.limit:
            raise Unsupported(f"a sentence is longer than the {self.limit} tokens of {self.name}")
        return dict(tokens)

    def windows(self, *texts: str, size: int | None = None, overlap: int = 0) -> list[Json]:
        """The tokens of the last text in as many windows as it takes, each after the first text."""
        tokens = self.tokenizer(
            *texts, max_length=size or self.limit, stride=overlap, return_offsets_mapping=True,
            truncation="only_second" if len(texts) > 1 else True, return_overflowing_tokens=True)
        return [{**{key: values[index] for key, values in tokens.items()},
                 "sides": tokens.sequence_ids(index), "words": tokens.word_ids(index)}
                for index in range(len(tokens["input_ids"]))]

    def run(self, inputs: Sequence[Json], step: Callable[[Any], Any]) -> list[Any]:
        """The rows that `step` gives. Inputs of like length share a pass, and need little padding."""
        def length(index: int) -> int:
            return len(inputs[index]["input_ids"])

        names = self.tokenizer.model_input_names
        waiting = sorted(range(len(inputs)), key=length, reverse=True)
        rows: dict[int, Any] = {}
        while waiting:
            count = max(1, TOKENS_IN_A_PASS // length(waiting[0]))
            now, waiting = waiting[:count], waiting[count:]
            batch = self.tokenizer.pad(
                [{name: inputs[index][name] for name in names if name in inputs[index]}
                 for index in now], padding_side="right", return_tensors="pt")
            rows.update(zip(now, step(batch.to(self.device)).cpu()))
        return [rows[index] for index in range(len(inputs))]


class Ability:
    """Turns each request into inputs of its model, and their outputs into the reply."""

    kind = "AutoModel"

    def __init__(self, model: Model, options: Json) -> None:
        self.model = model
        self.options = options

    def inputs(self, request: Json) -> list[Json]:
        raise NotImplementedError

    def step(self, batch: Any) -> Any:
        raise NotImplementedError

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        raise NotImplementedError

    def answer(self, requests: list[Json]) -> Iterator[Json]:
        accepted = []
        for request in requests:
            try:
                accepted.append((request, self.inputs(request)))
            except Unsupported as cause:
                yield {"id": request["id"], "unsupported": str(cause)}
        outputs = iter(self.model.run([one for _, some in accepted for one in some], self.step))
        for request, inputs in accepted:
            yield {"id": request["id"], **self.reply(request, inputs, [next(outputs) for _ in inputs])}


class Embed(Ability):
    """Follows the modules that a sentence-transformers model lists; others get the tokens' mean."""

    def __init__(self, model: Model, options: Json) -> None:
        super().__init__(model, options)
        self.size = self.settings("sentence_bert_config.json").get("max_seq_length")
        self.pooling = "mean"
        self.layers: list[Callable[[Any], Any]] = []
        modules = self.settings("modules.json")
        built_as = " ".join(model.config.architectures or [])
        if not modules and re.search("Classification|QuestionAnswering|Generation", built_as):
            raise ValueError(f"it was not trained for that: it is a {built_as}")
        for module in modules:
            self.add_module(module["type"].rsplit(".", 1)[-1], module["path"])

    def settings(self, name: str) -> Any:
        path = self.model.folder / name
        return json.loads(path.read_bytes()) if path.exists() else {}

    def add_module(self, kind: str, path: str) -> None:
        from safetensors.torch import load_file

        nn = self.model.torch.nn
        settings = self.settings(f"{path}/config.json") if path else {}
        if kind == "Pooling":
            modes = [key.split("_")[2] for key, is_on in settings.items()
                     if key.startswith("pooling_mode_") and is_on]
            self.pooling = settings.get("pooling_mode") or "+".join(modes)
            if self.pooling not in ("mean", "cls", "lasttoken"):
                raise ValueError(f"its pooling '{self.pooling}' is not supported")
        elif kind == "Dense":
            weights = load_file(self.model.folder / path / "model.safetensors")
            self.layers.append(lambda vector: nn.functional.linear(
                vector, weights["linear.weight"], weights.get("linear.bias")))
            self.layers.append(getattr(nn, settings["activation_function"].rsplit(".", 1)[-1])())
        elif kind == "Normalize":
            self.layers.append(lambda vector: nn.functional.normalize(vector, dim=0))
        elif kind != "Transformer":
            raise ValueError(f"its module '{kind}' is not supported")

    def inputs(self, request: Json) -> list[Json]:
        return self.model.windows(request["text"], size=self.size)

    def step(self, batch: Any) -> Any:
        return self.model.network(**batch).last_hidden_state

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        lengths = [len(window["input_ids"]) for window in inputs]
        vector: Any = 0
        for length, tokens in zip(lengths, outputs):
            pooled = {"mean": tokens[:length].mean(0), "cls": tokens[0],
                      "lasttoken": tokens[length - 1]}[self.pooling]
            vector += pooled * length / sum(lengths)
        for layer in self.layers:
            vector = layer(vector)
        return {"embedding": vector.tolist()}


class Entail(Ability):
    kind = "AutoModelForSequenceClassification"

    def __init__(self, model: Model, options: Json) -> None:
        super().__init__(model, options)
        self.labels = {label.lower(): index for index, label in model.config.id2label.items()}
        if not {"entailment", "contradiction"} <= self.labels.keys():
            raise ValueError(f"its labels are {', '.join(self.labels)}, "
                             "and not entailment, neutral and contradiction")

    def inputs(self, request: Json) -> list[Json]:
        return [self.model.whole(request["premise"], request["hypothesis"])]

    def step(self, batch: Any) -> Any:
        with self.model.in_16_bits():
            return self.model.network(**batch).logits.float().softmax(-1)

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        return {"result": {label: round(outputs[0][self.labels[label]].item(), 5)
                           for label in ("entailment", "contradiction")}}


class Align(Ability):
    """Gives each token the cosine of its vectors and those of the most like one in the other text."""

    def __init__(self, model: Model, options: Json) -> None:
        super().__init__(model, options)
        self.layers = [round(depth * model.config.num_hidden_layers) for depth in ALIGNMENT_DEPTHS]
        encoder = getattr(model.network, "encoder", None)
        if encoder is not None and hasattr(encoder, "layer"):
            encoder.layer = encoder.layer[:max(self.layers)]
        # WordPiece gives up on 100 letters without a space, which is common in Thai.
        pieces = model.tokenizer.backend_tokenizer.model
        if hasattr(pieces, "max_input_chars_per_word"):
            pieces.max_input_chars_per_word = 1000

    def inputs(self, request: Json) -> list[Json]:
        return [self.model.whole(request[side]) for side in ("source", "target")]

    def step(self, batch: Any) -> Any:
        torch = self.model.torch
        with self.model.in_16_bits():
            states = self.model.network(**batch, output_hidden_states=True).hidden_states
        vectors = [torch.nn.functional.normalize(states[layer].float(), dim=-1)
                   for layer in self.layers]
        return torch.cat(vectors, dim=-1) / len(vectors) ** 0.5

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        # The tokens that a tokenizer adds at both ends have no span.
        spans = [{at: span for at, span in enumerate(one["offset_mapping"]) if span[1] > span[0]}
                 for one in inputs]
        if not all(spans):
            return {"result": {"source": [], "target": []}}
        cosines = outputs[0][list(spans[0])] @ outputs[1][list(spans[1])].T
        best = (cosines.amax(1).tolist(), cosines.amax(0).tolist())
        return {"result": {
            side: [[*span, round(likeness, 3)] for span, likeness in zip(own.values(), likenesses)]
            for side, own, likenesses in zip(("source", "target"), spans, best)}}


def is_spaced_letter(sign: str) -> bool:
    script = unicodedata.name(sign, "?").split()[0]
    return unicodedata.category(sign)[0] in "LMN" and script not in SCRIPTS_THAT_JOIN_WORDS


class FindNames(Ability):
    kind = "AutoModelForTokenClassification"

    def inputs(self, request: Json) -> list[Json]:
        return self.model.windows(request["text"], overlap=WINDOW_OVERLAP)

    def step(self, batch: Any) -> Any:
        return self.model.network(**batch).logits.argmax(-1)

    def labelled_words(self, text: str, inputs: list[Json], outputs: list[Any]) -> list[tuple[Span, str]]:
        """A word has the label of its first token, in the window that shows most round it."""
        tokens: dict[Span, tuple[int, bool, str]] = {}
        for window, labels in zip(inputs, outputs):
            words = window["words"]
            for at, (begin, end) in enumerate(window["offset_mapping"]):
                if words[at] is not None:
                    seen = (min(at, len(words) - at), at == 0 or words[at] != words[at - 1],
                            self.model.config.id2label[int(labels[at])])
                    tokens[begin, end] = max(seen, tokens.get((begin, end), seen))
        labelled: list[tuple[Span, str]] = []
        for (begin, end), (_, starts_word, label) in sorted(tokens.items()):
            # Some tokenizers part words only at spaces.
            goes_on = not starts_word and all(map(is_spaced_letter, text[max(begin - 1, 0):begin + 1]))
            if goes_on and labelled:
                (begin, _), label = labelled.pop()
            labelled.append(((begin, end), label))
        return labelled

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        text = request["text"]
        in_slots = {at for slot in re.finditer(SLOT, text) for at in range(*slot.span())}
        names: list[Json] = []
        open_type = "O"
        for (begin, end), label in self.labelled_words(text, inputs, outputs):
            # Models often mark a surname as the start of another name, so only the type counts.
            name_type = "O" if end - 1 in in_slots else label.rpartition("-")[2]
            if name_type != "O":
                if name_type != open_type or "\n" in text[names[-1]["end"]:end]:
                    names.append({"type": name_type, "begin": end - len(text[begin:end].lstrip())})
                names[-1].update(end=end, text=text[names[-1]["begin"]:end])
            open_type = name_type
        return {"result": {"names": names}}


class Quote(Ability):
    kind = "AutoModelForQuestionAnswering"

    def inputs(self, request: Json) -> list[Json]:
        size = min(self.model.limit, QUOTE_WINDOW)
        if len(self.model.whole(request["question"])["input_ids"]) > size // 2:
            raise Unsupported(f"the question is too long for {self.model.name}")
        return self.model.windows(request["question"], request["text"], size=size,
                                  overlap=WINDOW_OVERLAP)

    def step(self, batch: Any) -> Any:
        found = self.model.network(**batch)
        return self.model.torch.stack([found.start_logits, found.end_logits], dim=1)

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        quotes = [(0.0, 0, 0)]
        for window, logits in zip(inputs, outputs):
            # The first token stands for "not in this window", and takes its share of the chances.
            places = [0] + [at for at, side in enumerate(window["sides"]) if side == 1]
            starts, ends = logits[:, places].softmax(-1)
            chances = starts.outer(ends).triu().tril(LONGEST_QUOTE)
            chances[0] = 0
            first, last = (window["offset_mapping"][places[at]]
                           for at in divmod(int(chances.argmax()), len(places)))
            quotes.append((float(chances.max()), first[0], last[1]))
        chance, begin, end = max(quotes)
        return {"result": {"text": request["text"][begin:end], "begin": begin, "end": end,
                           "score": round(chance, 3)}}


def language_code(language: Json, forms: Sequence[str], known: Sequence[str]) -> str | None:
    """The first of a model's codes that names the language in one of these forms."""
    spellings = [language["tag"], language["tag"].replace("-", "_")]
    if language["three_letters"]:
        spellings.append(f"{language['three_letters']}_{language['script']}")
    # A variety is asked for only where the plain language will not do.
    if "-" not in language["tag"]:
        spellings.append(language["three_letters"])
    patterns = [form.format(re.escape(spelling)) for form in forms for spelling in spellings]
    return next((code for pattern in patterns for code in known if re.fullmatch(pattern, code)), None)


class Translate(Ability):
    """Each family of models has its own way to be told the two languages."""

    kind = "AutoModelForSeq2SeqLM"

    def __init__(self, model: Model, options: Json) -> None:
        super().__init__(model, options)
        vocabulary = {*model.tokenizer.get_vocab(), *getattr(model.tokenizer, "lang_token_to_id", {})}
        self.codes = sorted(token for token in vocabulary if re.fullmatch(
            r"__\w+__|[a-z]{2,3}_[A-Z]\w+|<2\w+>|>>\w+<<", token))
        self.first_token: int | None = None

    def answer(self, requests: list[Json]) -> Iterator[Json]:
        # The first token of the output holds for a whole pass.
        for direction in {(request["from"], request["to"]) for request in requests}:
            yield from super().answer([request for request in requests
                                       if (request["from"], request["to"]) == direction])

    def prefix_for(self, source: Json, target: Json) -> str:
        """Sets the model to this direction, and gives what each sentence must start with."""
        tokenizer = self.model.tokenizer
        if self.options.get("prefix") or self.options.get("to"):
            prefix: str = self.options.get("prefix", "")
            return prefix.replace("{from}", source["name"]).replace("{to}", target["name"])
        tasks = getattr(self.model.config, "task_specific_params", None) or {}
        if task := tasks.get(f"translation_{source['tag']}_to_{target['tag']}"):
            return str(task["prefix"])
        first, second = (language_code(one, ["__{}__", "{}", "{}_[A-Z]{{2}}"], self.codes)
                         for one in (source, target))
        if first and second:
            tokenizer.src_lang = first.strip("_")
            self.first_token = tokenizer.convert_tokens_to_ids(second)
            return ""
        own_source, own_target = (getattr(tokenizer, side, None) for side in ("source_lang", "target_lang"))
        if not own_source or language_code(source, ["{}"], [own_source]):
            if marker := language_code(target, ["<2{}>", ">>{}<<"], self.codes):
                return f"{marker} "
            if own_source and own_target and language_code(target, ["{}"], [own_target]):
                return ""
        raise Unsupported(f"{self.model.name} does not say that it translates {source['name']} "
                          f"into {target['name']}; name another 'model', or see 'codes', 'from' "
                          "and 'to'")

    def inputs(self, request: Json) -> list[Json]:
        prefix = self.prefix_for(request["from_language"], request["to_language"])
        tokenizer = self.model.tokenizer
        inputs = []
        for sentence in request["sentences"]:
            text = sentence["text"]
            # Few models have these brackets among their tokens.
            if not re.search(r"\[\d+\]", request["text"]):
                text = re.sub(SLOT, r"[\1]", text)
            for sign in dict.fromkeys("".join(text.split())):
                if tokenizer.unk_token_id in tokenizer(sign, add_special_tokens=False).input_ids:
                    raise Unsupported(f"{self.model.name} has no token for '{sign}'")
            inputs.append(self.model.whole(prefix + text))
        return inputs

    def step(self, batch: Any) -> Any:
        forced = {} if self.first_token is None else {"forced_bos_token_id": self.first_token}
        # Some models force an end token at the limit, which would hide that they were cut off.
        return self.model.network.generate(
            **batch, **forced, do_sample=False, forced_eos_token_id=None,
            max_new_tokens=min(self.model.limit, 3 * batch["input_ids"].shape[1] + 20))

    def reply(self, request: Json, inputs: list[Json], outputs: list[Any]) -> Json:
        tokenizer = self.model.tokenizer
        text = ""
        for sentence, tokens in zip(request["sentences"], outputs):
            if tokenizer.eos_token_id not in tokens[1:]:
                return {"cut_off": f"{self.model.name} did not end a sentence"}
            written = [token for token in tokens.tolist() if token != self.first_token]
            translated = tokenizer.decode(written, skip_special_tokens=True).strip()
            if tokenizer.unk_token_id in tokens or not translated:
                return {"unsupported": f"{self.model.name} could not write part of the translation"}
            text += translated + sentence["after"]
        if not re.search(r"\[\d+\]", request["text"]):
            text = re.sub(r"\[ ?(\d+) ?\]", r"⟦\1⟧", text)
        return {"text": text}


ABILITIES: dict[str, type[Ability]] = {
    "embed": Embed, "entail": Entail, "align": Align, "find_names": FindNames, "quote": Quote,
    "translate": Translate}


def arrivals() -> Iterator[list[Json]]:
    """The requests that have come together, so that they share their passes through a model."""
    pending = b""
    while chunk := os.read(sys.stdin.fileno(), 1 << 20):
        pending += chunk
        has_more = select.select([sys.stdin], [], [], 0.02)[0]
        if not has_more:
            *lines, pending = pending.split(b"\n")
            yield [json.loads(line) for line in lines]
    yield [json.loads(line) for line in pending.splitlines()]


def serve(sources: dict[str, Source], options: Json) -> None:
    # Libraries print too, and only replies may reach the output.
    replies, sys.stdout = sys.stdout, sys.stderr

    @cache
    def load(name: str) -> Ability:
        ability = ABILITIES[name]
        return ability(Model(sources[name], ability.kind, options.get("device")), options)

    def answer(name: str, requests: list[Json]) -> Iterator[Json]:
        if name not in sources:
            return ({"id": request["id"], "unsupported": True} for request in requests)
        try:
            return load(name).answer(requests)
        except Exception as error:
            cause = f"{sources[name].name} cannot serve to {name.replace('_', ' ')}: {summary(error)}"
            return ({"id": request["id"], "stop": cause} for request in requests)

    for requests in arrivals():
        for name in {request["ability"] for request in requests}:
            for reply in answer(name, [one for one in requests if one["ability"] == name]):
                print(json.dumps(reply), file=replies, flush=True)


def serve_sentence_transformer(name: str) -> None:
    """For scripts/sentence-embeddings, which takes any model and short name of that library."""
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(name)
    for requests in arrivals():
        for request, vector in zip(requests, model.encode([one["text"] for one in requests])):
            is_embed = request["ability"] == "embed"
            reply = {"embedding": vector.tolist()} if is_embed else {"unsupported": True}
            print(json.dumps({"id": request["id"], **reply}), flush=True)


def summary(error: Exception) -> str:
    if "trust_remote_code" in str(error):
        return "it needs code from its repository, which is never run"
    if "Unrecognized configuration class" in str(error):
        return "it was not trained for that: it is another kind of model"
    return " ".join(str(error).split()) or type(error).__name__


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", help="a name on Hugging Face, or a folder",
                        default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    parser.add_argument("--job", choices=["serve", "identify", "download"], default="serve")
    parser.add_argument("--models", type=json.loads, help="by ability: [name, revision or null]")
    parser.add_argument("--options", type=json.loads, default={}, help="those of the provider")
    arguments = parser.parse_args()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    if not arguments.models and find_spec("sentence_transformers"):
        return serve_sentence_transformer(arguments.model)
    models = arguments.models or {"embed": [arguments.model]}
    sources = {ability: Source(*source) for ability, source in models.items()}
    if arguments.job == "serve":
        return serve(sources, arguments.options)
    for source in sources.values():
        try:
            if arguments.job == "identify":
                print(source.identify())
            else:
                print(f"downloading {source.name}", file=sys.stderr)
                source.folder()
        except Exception as error:
            sys.exit(f"{source.name}: {summary(error)}")


if __name__ == "__main__":
    main()
