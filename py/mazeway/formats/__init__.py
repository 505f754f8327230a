"""Reading and writing mazes."""

from mazeway.formats.reading import MAX_BYTES, load, loads
from mazeway.formats.writing import dumps, save

__all__ = ["MAX_BYTES", "dumps", "load", "loads", "save"]
