"""Each generator beside mazelib's, at 300×300."""

import multiprocessing
import random
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from statistics import mean

import numpy

import mazeway
from benchmarks.timing import RANDOM_WALKS, Row, agree, best_of, ms, race
from mazeway.measure import passage_count

SIDE, CAP_SECONDS = 300, 30
PEERS = {
    "backtracker": ("BacktrackingGenerator", 20),
    "prim": ("Prims", 20),
    "hunt-and-kill": ("HuntAndKill", 20),
    "kruskal": ("Kruskal", 20),
    "wilson": ("Wilsons", 10),
    "aldous-broder": ("AldousBroder", 2),
    "growing-tree": ("GrowingTree", 2),
    "eller": ("Ellers", 2),
    "sidewinder": ("Sidewinder", 2),
    "binary-tree": ("BinaryTree", 2),
    "division": ("Division", 2),
}


def _mazelib(name: str, seed: int) -> tuple[float, int]:
    """Its time, and how many passages its maze has."""
    generator = getattr(import_module(f"mazelib.generate.{name}"), name)

    def reseed() -> None:
        random.seed(seed)
        numpy.random.seed(seed)

    seconds, blocks = best_of(lambda: generator(SIDE, SIDE).generate(), reseed)
    return seconds, int((blocks == 0).sum()) - SIDE * SIDE


def _row(name: str, peer: str, target: int) -> Row:
    work = f"Generate 300×300, `{name}`"
    # The length of a random walk is luck, on both sides.
    seeds = range(1, 8) if name in RANDOM_WALKS else [1]
    runs = [best_of(partial(mazeway.generate, SIDE, SIDE, name, seed=seed)) for seed in seeds]
    ours = mean(seconds for seconds, _ in runs)
    with multiprocessing.Pool(1) as pool:
        try:
            tries = pool.starmap_async(_mazelib, [(peer, seed) for seed in seeds])
            theirs = tries.get(CAP_SECONDS * len(seeds))
        except multiprocessing.TimeoutError:
            row = race(work, ours, "mazelib, stopped at", CAP_SECONDS, target)
            return row._replace(result=f"over {row.result}")
        except OverflowError:
            return Row(work, ms(ours), "mazelib raises OverflowError", "no ratio", f"{target}×")
    agree(*(passages for _, passages in theirs), *(passage_count(maze) for _, maze in runs))
    return race(work, ours, "mazelib", mean(seconds for seconds, _ in theirs), target)


def rows() -> Iterator[Row]:
    for name, (peer, target) in PEERS.items():
        yield _row(name, peer, target)
