"""Drafting a game's file from its records."""

from .draft import Draft, draft_of, drafts_of
from .saving import save

__all__ = ["Draft", "draft_of", "drafts_of", "save"]
