"""Encrypting and decrypting, beside `age`. Timed output is discarded, to keep the disk out of it."""

from collections.abc import Iterator

import no_worse
from bench import Bench
from process import Command, Job
from project import digest, file_digest
from table import Check, Line, Target

TARGET = Target(0.6, memory_mib=64)


def measure(bench: Bench) -> Iterator[Line]:
    megabytes = bench.scaled(500, least=1)
    plain = bench.corpora.noise(megabytes)
    expected = file_digest(plain)
    runner, folder = bench.runner, bench.folder
    key, ours, theirs = folder / "secret.key", folder / "product.age", folder / "age.age"
    runner.once(Job([bench.product("keygen", "-o", key)], folder))
    recipient = b"".join(runner.lines(bench.product("keygen", "-y", key))).decode().strip()
    skipped = bench.peers.missing_age()

    def opens(who: str, command: Command) -> Check:
        same = digest(runner.lines(command)) == expected
        return Check(f"{who}: {'the same' if same else 'other'} bytes", same)

    def line(verb: str, command: Command, age: Command, check: Check) -> Line:
        product = runner.median(Job([command], folder))
        peer = skipped or runner.median(Job([age], folder), is_peer=True)
        rate = Check(f"{megabytes / product.seconds:,.0f} MB/s")
        released = no_worse.check_job(bench, product, Job([command], folder))
        return Line(f"{verb} {megabytes} MB", product, "age", peer, TARGET, [rate, check, released])

    encrypt = bench.product("encrypt", "-r", recipient, plain)
    decrypt = bench.product("decrypt", "-i", key)
    age_encrypt: Command = ["age", "-r", recipient, plain]
    age_decrypt: Command = ["age", "-d", "-i", key, ours]
    runner.once(Job([encrypt], folder, ours))
    if skipped:
        written = read = opens("round trip", [*decrypt, ours])
    else:
        runner.once(Job([age_encrypt], folder, theirs))
        written = opens("opened by age", age_decrypt)
        read = opens("from age's file", [*decrypt, theirs])
    yield line("encrypt", encrypt, age_encrypt, written)
    yield line("decrypt", [*decrypt, ours], age_decrypt, read)
