"""What every model that is read from a file has in common."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

FORMAT = 1
T = TypeVar("T")


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else () if value is None else (value,)


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]  # one item may stand without its list


def _in_small_letters(written: object) -> object:
    return written.strip().lower() if isinstance(written, str) else written


AnyCase = BeforeValidator(_in_small_letters)  # for a word from a fixed list


@dataclass(frozen=True)
class UnknownKey:
    """Stands for the value of a key that a model lacks, so that its error can suggest another."""

    known: tuple[str, ...]
    has_value: bool


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def expand(cls, written: Any) -> Any:
        """A model that has a shorthand turns it into its full form here."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, written: Any) -> Any:
        written = cls.expand(written)
        if not isinstance(written, Mapping):
            return written
        fields = cls.__pydantic_fields__
        values: dict[str, Any] = {}
        for key, value in written.items():
            name = key if key in fields else field_name(key)
            if name not in fields:
                values[key] = UnknownKey(tuple(fields), value is not None)
            elif name in values:
                raise ValueError(f"“{name}” is given twice, in different spellings.")
            elif value is not None:
                values[name] = value
        return values


class ReadFromText(Model):
    """A text, and the parts that it means. A file may give the text alone, and have it read."""

    text: str = ""
    _first_parts: dict[str, Any] | None = None  # kept only where they differ from the parts

    @classmethod
    def parts_of(cls, text: str) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def first_parts_of(cls, text: str) -> dict[str, Any]:
        """As the first release read them."""
        raise NotImplementedError

    @classmethod
    def read(cls, text: str) -> Self:
        """With its parts spelt out, as an import stores it."""
        return cls.model_validate({"text": text, **cls.parts_of(text)})

    @model_validator(mode="wrap")
    @classmethod
    def _read_text_alone(cls, written: Any, validate: Callable[[Any], Self]) -> Self:
        under_key = isinstance(written, dict) and set(written) == {"text"}
        text = written["text"] if under_key else written
        if not isinstance(text, str):
            return validate(written)
        first = validate({"text": text, **cls.first_parts_of(text)})
        if under_key and first == validate(written):
            return first  # an import stored it unread, and so it stays until the next
        read = validate({"text": text, **cls.parts_of(text)})
        read._first_parts = None if read == first else dict(first)  # noqa: SLF001
        return read

    @property
    def as_digested(self) -> Self:
        """Reading a text better must not change the digest of a file that has not changed."""
        return self.model_copy(update=self._first_parts) if self._first_parts else self


@lru_cache(maxsize=1024)
def field_name(key: object) -> str:
    return re.sub(r"[\s-]+", "_", str(key).strip().lower())


class Stored(Model):
    """A model that is a whole file."""

    format: int = Field(FORMAT, ge=1, description="The version of the file format.")

    @field_validator("format")
    @classmethod
    def _not_newer(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"Format {version} is newer than this ludarchive. Upgrade ludarchive.")
        return version
