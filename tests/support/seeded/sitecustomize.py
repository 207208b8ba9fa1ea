"""In the processes that tests start, a `Random()` takes the next seed of a fixed series."""

import os
from random import Random


def seed_by(name):
    """A `Random.seed` that is repeatable."""
    seeds, seed = Random(name), Random.seed

    def seeded(self, a=None, version=2):
        seed(self, seeds.getrandbits(64) if a is None else a, version)

    return seeded


if __name__ == "sitecustomize":
    Random.seed = seed_by(os.environ.get("PYTEST_CURRENT_TEST", ""))
