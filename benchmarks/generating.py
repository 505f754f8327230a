"""Each generator beside mazelib's, at 300×300."""

import multiprocessing
from collections.abc import Iterator
from functools import partial
from importlib import import_module

import mazeway
from benchmarks.timing import Row, agree, best_of, ms, race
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


def _mazelib(name: str) -> tuple[float, int]:
    """Its time, and how many passages its maze has."""
    generator = getattr(import_module(f"mazelib.generate.{name}"), name)
    seconds, blocks = best_of(lambda: generator(SIDE, SIDE).generate())
    return seconds, int((blocks == 0).sum()) - SIDE * SIDE


def rows() -> Iterator[Row]:
    for name, (peer, target) in PEERS.items():
        work = f"Generate 300×300, `{name}`"
        ours, maze = best_of(partial(mazeway.generate, SIDE, SIDE, name, seed=1))
        with multiprocessing.Pool(1) as pool:
            try:
                theirs, passages = pool.apply_async(_mazelib, [peer]).get(CAP_SECONDS)
            except multiprocessing.TimeoutError:
                row = race(work, ours, "mazelib, stopped at", CAP_SECONDS, target)
                yield row._replace(result=f"over {row.result}")
            except OverflowError:
                yield Row(work, ms(ours), "mazelib raises OverflowError", "no ratio", f"{target}×")
            else:
                agree(passages, passage_count(maze))
                yield race(work, ours, "mazelib", theirs, target)
