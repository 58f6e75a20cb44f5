"""`archive.yaml`: what an archive is called, who edits it, and where it is published."""

from typing import Annotated, Literal

from pydantic import Field

from .model import AnyCase, Many, Stored


class About(Stored):
    """The title page of an archive."""

    title: str
    editors: Many[str] = Field((), description="Each as “Family, Given”, or the name of a body.")
    edition: str = ""
    year: int | None = Field(None, description="The year in which this edition was published.")
    address: str = Field(
        "", pattern=r"^(https?://\S+)?$", description="Where the site is published."
    )
    rights: str = ""
    include: Many[Annotated[Literal["corpus"], AnyCase]] = Field(
        (), description="“corpus” adds the games that ship with ludarchive."
    )
