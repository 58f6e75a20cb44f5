"""Trying what a text says will happen."""

from .trials import UNDECIDED, Trial, TriedClaim
from .trying import try_claim

__all__ = ["UNDECIDED", "Trial", "TriedClaim", "try_claim"]
