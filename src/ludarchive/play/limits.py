"""How large a number the kernel may be handed."""

from ..errors import LudarchiveError

MAX_SEED = 2**31 - 1


def checked(name: str, value: int, least: int, most: int) -> int:
    """A number that the kernel has room for."""
    if not least <= value <= most:
        raise LudarchiveError(f"The {name} must be from {least:,} to {most:,}.")
    return value
