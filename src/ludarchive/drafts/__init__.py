"""Drafting a game's file from the summary of a record."""

from .draft import Draft, drafts_of
from .saving import save

__all__ = ["Draft", "drafts_of", "save"]
