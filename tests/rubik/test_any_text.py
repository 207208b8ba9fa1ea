"""No text makes a reader raise anything but InputError."""

import io
import json
from contextlib import suppress

import pytest
from helpers import EXPORTS, ROOT, SCRAMBLE
from hypothesis import given, settings, strategies

from rubik import Algorithm, Cube, InputError
from rubik.files import read_rows
from rubik.files.reconstructions import read_reconstructions
from rubik.games.warmups import flat_moves
from rubik.starts import Start

WORDS = [
    *"RrUuMmxXwW'’2039()[]{},:;|-+=@#*/.\"\\ \t\n\0\ud800²٣",
    *("2-2", "//", "DNF", "12.34", "1e999", "NaN", "9" * 30, "null", "--", "prime", "(20f)", "1) "),
    *("Scramble", "Time", "333", "https://", "alg.cubing.net/?alg=", "&setup=", "%ff", SCRAMBLE),
]
texts = strategies.lists(strategies.sampled_from(WORDS) | strategies.text(max_size=2), max_size=9)
SAMPLES = sorted([*EXPORTS.iterdir(), *(ROOT / "tests" / "cases" / "files").iterdir()])
values = strategies.recursive(
    strategies.sampled_from([None, True, -1, 0, 10**400, 1e308, float("nan"), "", "x", SCRAMBLE]),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(strategies.just("turn"), inner),
    max_leaves=4,
)


def read_as_file(text):
    data = text.encode(errors="surrogatepass")
    for reader in (read_rows, lambda read: read_rows(read, True), read_reconstructions):
        with suppress(InputError):
            assert all(row.line > 0 for row in reader(io.BytesIO(data).read))


@settings(max_examples=600)
@given(texts.map("".join))
def test_any_text(text):
    for reader in (Algorithm, Cube().apply, Cube.from_state, Start.from_scramble, flat_moves):
        with suppress(InputError):
            assert reader(text) is not None
    read_as_file(text)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
@settings(max_examples=40)
@given(strategies.floats(0, 1), strategies.integers(0, 30), texts.map("".join))
def test_any_damage_to_a_file(path, share, length, text):
    whole = path.read_text()
    at = int(share * len(whole))
    read_as_file(whole[:at] + text + whole[at + length :])


@settings(max_examples=200)
@given(strategies.data())
def test_any_value_in_a_document(data):
    def spoiled(value):
        if (
            not isinstance(value, list | dict)
            or not value
            or not data.draw(strategies.integers(0, 5))
        ):
            return data.draw(values)
        key = data.draw(
            strategies.sampled_from([*value] if isinstance(value, dict) else range(len(value)))
        )
        value[key] = spoiled(value[key])
        return value

    documents = [path for path in SAMPLES if path.read_text().startswith("{")]
    read_as_file(
        json.dumps(spoiled(json.loads(data.draw(strategies.sampled_from(documents)).read_text())))
    )
