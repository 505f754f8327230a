"""Everything that decides a generated maze. Equal recipes give equal mazes, in every release."""

from dataclasses import dataclass, fields
from operator import index

from mazeway.mask import Mask
from mazeway.messages import MazeError, Message, quoted


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int | None
    seed: int
    algorithm: str = "backtracker"
    shape: str = "square"
    braid: float = 0.0
    rule: str = "mixed"
    density: float = 0.3
    terrain: float = 0.0
    ends: str = "corners"
    mask: Mask | None = None

    def __post_init__(self) -> None:
        for name in ("braid", "density", "terrain"):
            share = getattr(self, name)
            if not isinstance(share, int | float) or not 0 <= share <= 1:
                raise MazeError("bad_share", what=Message(f"word_{name}"), value=quoted(share))
        try:
            object.__setattr__(self, "seed", index(self.seed))
        except TypeError:
            raise MazeError("bad_seed", value=quoted(self.seed)) from None

    def options(self) -> dict[str, object]:
        """The fields that differ from their defaults, and those that have none."""
        values = {field: getattr(self, field.name) for field in fields(self)}
        return {field.name: value for field, value in values.items() if value != field.default}
