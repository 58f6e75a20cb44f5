"""A record's figures, as the site and the exports give them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ..archive.figures import Figure, FigureShelf

if TYPE_CHECKING:
    from ..archive.images import Picture


@dataclass(frozen=True)
class ShownFigure:
    shelf: FigureShelf
    name: str
    withheld: bool

    @property
    def record(self) -> str:
        return self.shelf.folder.name

    @property
    def entry(self) -> Figure:
        return self.shelf[self.name]

    @property
    def picture(self) -> "Picture | None":
        return None if self.withheld else self.shelf.picture(self.name)

    @property
    def path(self) -> str:
        """Of its image in the site, if that is shown."""
        picture = self.picture
        return f"figures/{self.record}/{self.name}{picture.suffix}" if picture else ""

    @property
    def address(self) -> str:
        return f"records/{self.record}.html#figure-{self.name}"

    def as_json(self) -> dict[str, Any]:
        said = self.entry.model_dump(include={"caption", "credit", "rights", "alt"})
        return {"name": self.name, **said, "image": self.path or None, "withheld": self.withheld}
