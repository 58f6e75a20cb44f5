"""The audit: leads to places where a summary departs from its quotation, or records disagree."""

from .comparison import find_leads
from .decisions import Decision
from .leads import KINDS, Lead, Phrase
from .review import audit, check_decisions, decide
from .statements import ASPECTS

__all__ = [
    "ASPECTS",
    "KINDS",
    "Decision",
    "Lead",
    "Phrase",
    "audit",
    "check_decisions",
    "decide",
    "find_leads",
]
