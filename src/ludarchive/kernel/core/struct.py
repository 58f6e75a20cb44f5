"""Fixed blocks of memory, laid out alike in Python, in wasmtime and in the browser."""

import ctypes
from typing import Annotated, Any, TypeVar, get_args, get_origin

Struct = ctypes.Structure
Long = Annotated[int, ctypes.c_int64]

_S = TypeVar("_S", bound=type[Struct])


def struct(cls: _S) -> _S:
    """Give a struct the fields that it annotates.

    An `int` has 32 bits and a `Long` 64. `Annotated[list[list[int]], 2, 8]` is a 2 by 8 array.
    """
    cls._fields_ = [(name, _ctype(hint)) for name, hint in cls.__annotations__.items()]
    return cls


def _ctype(hint: Any) -> Any:
    if hint == Long:
        return ctypes.c_int64
    if get_origin(hint) is Annotated:
        item, *sizes = get_args(hint)
        for _ in sizes:
            (item,) = get_args(item)
        array = _ctype(item)
        for size in reversed(sizes):
            array *= size
        return array
    return {int: ctypes.c_int32, float: ctypes.c_double}.get(hint, hint)
