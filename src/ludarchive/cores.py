"""Sharing a list of tasks with a second process, where one can safely be forked.

A fork has all that was read already. A spawned process would spend what it saves on reading it again.
"""

import contextlib
import gc
import mmap
import multiprocessing
import os
import pickle
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, TypeVar

T = TypeVar("T")


def in_turn(tasks: Sequence[Callable[[], T]]) -> list[T]:
    return [task() for task in tasks]


def on_two_cores(tasks: Sequence[Callable[[], T]]) -> list[T]:
    """The same results as `in_turn`, or the same error, if no task depends on another.

    This process works from the first task, and the fork from the last, until they meet. Whatever
    the fork fails to do is done here, so every error is raised here.
    """
    if len(tasks) < 2 or not can_fork():
        return in_turn(tasks)
    with tempfile.TemporaryFile(buffering=0) as file, mmap.mmap(-1, len(tasks)) as begun:
        fork = multiprocessing.get_context("fork").Process(
            target=_work_backwards, args=(tasks, begun, file)
        )
        with warnings.catch_warnings(action="ignore"):  # of wasmtime's idle threads
            fork.start()
        try:
            results = [tasks[index]() for index in _claiming(range(len(tasks)), begun)]
            fork.join()
        finally:
            fork.kill()
            fork.join()
        theirs: dict[int, T] = dict(_stored_in(file))
    return results + [
        theirs[index] if index in theirs else tasks[index]()
        for index in range(len(results), len(tasks))
    ]


def can_fork() -> bool:
    """Windows has no fork. It is unsafe on macOS, and beside other threads, as in a notebook."""
    if sys.platform != "linux" or multiprocessing.current_process().daemon:
        return False
    return threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _claiming(indexes: Iterable[int], begun: mmap.mmap) -> Iterator[int]:
    """There is no lock, since it does no harm if both begin the task at which they meet."""
    for index in indexes:
        if begun[index]:
            return
        begun[index] = 1
        yield index


def _work_backwards(tasks: Sequence[Callable[[], T]], begun: mmap.mmap, file: IO[bytes]) -> None:
    """It leaves the first task, and ends in silence at any fault, or when its parent has gone."""
    parent = os.getppid()
    gc.freeze()  # or sifting the parent's objects would copy all their pages
    with contextlib.suppress(BaseException):
        for index in _claiming(reversed(range(1, len(tasks))), begun):
            data = pickle.dumps((index, tasks[index]()))
            if file.write(data) < len(data) or os.getppid() != parent:
                return


def _stored_in(file: IO[bytes]) -> Iterator[tuple[int, T]]:
    """Up to the end, or to where a result was cut short."""
    file.seek(0)
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(file)
