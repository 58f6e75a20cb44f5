"""What is known of a game apart from its evidence: its other names, its kinds and its rulesets."""

from pydantic import Field

from .model import Many, Model, Stored


class Ruleset(Model):
    name: str
    type: str = ""
    summary: str = ""


class CatalogueEntry(Stored):
    """A game that records name."""

    name: str
    native_name: str = Field("", description="As the DLP's portal prints it, if that differs.")
    aliases: Many[str] = ()
    categories: Many[str] = ()
    description: str = ""
    rulesets: Many[Ruleset] = ()
