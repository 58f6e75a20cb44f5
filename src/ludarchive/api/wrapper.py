"""What every public class is: a face for one of the package's own objects."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Wrapper(Generic[T]):
    def __init__(self, inner: T) -> None:
        self._inner = inner

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wrapper) and bool(self._inner == other._inner)

    def __hash__(self) -> int:
        return hash(self._inner)

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        return repr(self._inner)


def unwrap(wrapper: Wrapper[T]) -> T:
    return wrapper._inner  # noqa: SLF001 - this module's own
