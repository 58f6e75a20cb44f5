"""How each family's positions are written down, set up by hand and shown."""

from .common import Family
from .pieces import Pieces
from .race import Race
from .sowing import Sowing

FAMILIES: dict[str, type[Family]] = {"sowing": Sowing, "pieces": Pieces, "race": Race}

__all__ = ["FAMILIES", "Family"]
