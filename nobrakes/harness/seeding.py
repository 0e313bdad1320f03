"""One seed for all of a program's randomness. The order of sets is fixed as Python starts."""

import os
import random

from nobrakes.harness import Replacement

HASH_SEED = "0"  # web/lab/sandbox/sandbox.js sets the same hash seed.


def seeded(seed: int) -> list[Replacement]:
    """Returns replacements that draw from the seed whatever would have come from the system."""
    entropy, usual = random.Random(f"entropy {seed}"), random.Random.seed

    def reseed(generator: random.Random, a: int | None = None, version: int = 2) -> None:
        usual(generator, entropy.getrandbits(64) if a is None else a, version)

    random.seed(seed)
    return [
        (random.Random, "seed", reseed),
        (random, "seed", reseed.__get__(random.seed.__self__)),  # type: ignore[attr-defined]
        (random, "_urandom", entropy.randbytes),
        (os, "urandom", entropy.randbytes),
    ]
