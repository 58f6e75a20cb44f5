"""Runs the kernel: compiled, through wasmtime, or as plain Python for debugging and coverage."""

import atexit
import contextlib
import ctypes
import gc
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import TYPE_CHECKING, Any

from ..kernel import jobs
from ..kernel.jobs import Job, Memory
from . import compiled

if TYPE_CHECKING:
    import wasmtime

    from ..vocabulary.ruleset import Rules

PAGE = 1 << 16
GLANCE = 0.1  # seconds between two looks at a long job
BRIEFLY = 20_000  # laps, or steps of other long work


class Machine:
    """One copy of the kernel with its own memory. Only one thread may use it at a time."""

    def __init__(self, memory: Memory, entry: Callable[[int, int], int]) -> None:
        self.memory = memory
        self._entry = entry
        self._loaded: list[Rules | None] = [None, None]

    def run(self, job: Job, given: int = 0) -> int:
        """Python cannot hear Ctrl-C meanwhile. Give long jobs to `attend`, or to another thread."""
        return self._entry(job, given)

    def attend(self, job: Job, given: int = 0, watch: Callable[[], None] = lambda: None) -> int:
        """Run a job on another thread, watching it, and stop it at Ctrl-C."""
        with ThreadPoolExecutor(1) as thread:
            try:
                running = thread.submit(self.run, job, given)
                while not wait([running], GLANCE).done:
                    watch()
                return running.result()
            except BaseException:
                self.stop()
                raise

    def make(self, job: Job, given: int = 0) -> None:
        """Bring about a position. That is nearly always quick, and is attended if it is not."""
        log, before = (
            self.memory.work.log,
            type(self.memory.state).from_buffer_copy(self.memory.state),
        )
        log.allowance = BRIEFLY
        self.run(job, given)
        log.allowance = 0
        if log.stop:
            log.stop, self.memory.state = 0, before
            self.attend(job, given)

    def stop(self) -> None:
        """From any thread. The job returns at once, and its answer means nothing."""
        self.memory.work.log.stop = 1

    def load(self, rules: "Rules", slot: int = 0) -> None:
        """Hand the kernel a table of rules, unless it holds them already."""
        if self._loaded[slot] is rules:
            return
        self._loaded[slot] = None
        table = self.memory.tables[slot]
        wipe(table)
        words: Any = (ctypes.c_int32 * (ctypes.sizeof(table) // 4)).from_buffer(table)
        for offset, values in rules.patches:
            words[offset : offset + len(values)] = values
        self.run(Job.PREPARE, slot)
        self._loaded[slot] = rules


def wipe(struct: ctypes.Structure) -> None:
    ctypes.memset(ctypes.addressof(struct), 0, ctypes.sizeof(struct))


def python_machine() -> Machine:
    memory = Memory()
    return Machine(memory, lambda job, given: jobs.run(memory, job, given))


def wasm_machine() -> Machine:
    import wasmtime

    engine, module = _compile()
    store = wasmtime.Store(engine)
    address = compiled.MEMORY_ADDRESS
    pages = (address + ctypes.sizeof(Memory)) // PAGE + 1
    memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(pages, pages)))

    def trap(*_: Any) -> None:
        raise RuntimeError("The kernel took a path that should be unreachable.")

    def supply(wanted: wasmtime.ImportType) -> Any:
        kind = wanted.type
        if isinstance(kind, wasmtime.GlobalType):
            return wasmtime.Global(store, kind, address if wanted.name == "__stack_pointer" else 0)
        if isinstance(kind, wasmtime.TableType):
            return wasmtime.Table(store, kind, None)
        return wasmtime.Func(store, kind, trap) if isinstance(kind, wasmtime.FuncType) else memory

    run: Any = wasmtime.Instance(store, module, [supply(i) for i in module.imports]).exports(store)
    entry = run["run"]
    view = Memory.from_address(ctypes.addressof(memory.data_ptr(store).contents) + address)
    return Machine(view, lambda job, given: int(entry(store, int(job), given)))


@cache
def _compile() -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime

    config = wasmtime.Config()
    with contextlib.suppress(wasmtime.WasmtimeError):  # the user may have no folder for caches
        config.cache = True
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, compiled.WASM.read_bytes())


_idle: dict[bool, list[Machine]] = {False: [], True: []}
_idle_lock = threading.Lock()


@atexit.register
def _release() -> None:
    """wasmtime's objects must go before Python takes wasmtime itself apart."""
    if _compile.cache_info().currsize:
        _idle[False].clear()
        _compile.cache_clear()
        gc.collect()


@contextlib.contextmanager
def machine_for(rules: "Rules") -> Iterator[Machine]:
    """Borrow a machine that holds these rules. `LUDARCHIVE_KERNEL=python` gives the uncompiled one."""
    uncompiled = os.environ.get("LUDARCHIVE_KERNEL") == "python"
    with _idle_lock:
        idle = _idle[uncompiled]
        machine = idle.pop() if idle else python_machine() if uncompiled else wasm_machine()
    try:
        machine.memory.work.log.stop = machine.memory.work.log.allowance = 0
        machine.load(rules)
        yield machine
    finally:
        idle.append(machine)
