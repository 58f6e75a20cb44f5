"""The compiled kernel's files, and the digest that ties them to its source."""

import hashlib
from functools import cache
from pathlib import Path

KERNEL = Path(__file__).parent.parent / "kernel"
WASM = KERNEL / "kernel.wasm"
MANIFEST = KERNEL / "kernel.json"
MEMORY_ADDRESS = 2 << 16  # of the kernel's `Memory` in WebAssembly's, just above the stack


def kernel_sources() -> list[Path]:
    modules = (path for path in KERNEL.rglob("*.py") if path.stem != "__init__")
    return sorted(modules, key=Path.as_posix)


def source_digest() -> str:
    digest = hashlib.sha256()
    for path in kernel_sources():
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


@cache
def kernel_digest() -> str:
    """Changes whenever the compiled code does, and not when only a comment does."""
    return hashlib.sha256(WASM.read_bytes()).hexdigest()[:12]
