"""Compile the kernel to WebAssembly. Run it after any change to `src/ludarchive/kernel`.

    python scripts/build_kernel.py [--check]

numba turns the Python into LLVM IR, and llvmlite emits that for wasm32. numba does not support
this target, so its version is pinned and this script runs in a process of its own.
"""

import argparse
import ctypes
import importlib
import inspect
import json
import os
import re
import sys
from enum import IntEnum
from types import ModuleType
from typing import Any

# Leave optimising to the wasm target: the host's passes would bake in its own pointers and vectors.
os.environ.update(NUMBA_OPT="0", NUMBA_LOOP_VECTORIZE="0", NUMBA_SLP_VECTORIZE="0")

import llvmlite.binding as llvm
import numba
import numpy
import wasmtime
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.cpython import slicing
from numba.cpython.unsafe.numbers import trailing_zeros

from ludarchive.kernel import jobs
from ludarchive.kernel.core import speed
from ludarchive.play import compiled

STACK_BYTES = 1 << 16
# Functions that numba calls only on the way to raising an error. Hosts make them trap.
ERROR_PATH = re.compile(r"_?Py|numba_|NRT_")
FUNCTION = re.compile(
    r"^define i32 @(_ZN10ludarchive\w+)\((.*? %excinfo), (.*?)\) \{$(.*?)^\}$",
    re.MULTILINE | re.DOTALL,
)
# Once the first and the last are inlined, only the middle one is left.
DIRECT = """
define i32 @numba.{name}({outputs}, {arguments}) alwaysinline {{{body}}}
define {kind} @{name}({arguments}) {{
  %slot = alloca i64
  %status = call i32 @numba.{name}(ptr %slot, ptr %slot, {arguments})
  switch i32 %status, label %failed [i32 0, label %done]
failed:
  call void @llvm.trap()
  unreachable
done:
  {returning}
}}
define i32 @via.{name}({outputs}, {arguments}) alwaysinline {{
  {calling}
  ret i32 0
}}"""
# With the memory's address known, most pointers are constants and need not be passed.
ENTRY = """
define i32 @run(i32 %job, i32 %given) "wasm-export-name"="run" {{
  %answer = call i32 @{entry}(ptr inttoptr (i32 {address} to ptr), i32 %job, i32 %given)
  ret i32 %answer
}}"""


def jit_kernel() -> None:
    """Replace every function of the kernel with a compiled one, and every enum with its numbers."""
    jit = numba.njit(
        _nrt=False, error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True
    )
    replacements: dict[Any, Any] = {speed.lowest_bit: trailing_zeros}
    for path in compiled.kernel_sources():
        name = ".".join(path.relative_to(compiled.KERNEL).with_suffix("").parts)
        module = importlib.import_module(f"ludarchive.kernel.{name}")
        for key, value in list(vars(module).items()):
            if inspect.isfunction(value) and value.__module__.startswith("ludarchive.kernel"):
                setattr(module, key, replacements.setdefault(value, jit(value)))
            elif inspect.isclass(value) and issubclass(value, IntEnum):
                constants = ModuleType(key)
                vars(constants).update({n: each.value for n, each in value.__members__.items()})
                setattr(module, key, constants)


def defer_linking() -> list[Any]:
    """Have numba only translate. Gives a list that fills with the library of each function.

    Left alone, it links each function with all that it calls and compiles that for this machine,
    which takes minutes and is of no use here.
    """
    rtsys.initialize(cpu_target.target_context)  # its own start-up needs real code
    libraries = []

    def finalize(library: Any) -> None:
        library._finalized = True  # noqa: SLF001
        libraries.append(library)

    JITCodeLibrary.finalize = finalize
    JITCodeLibrary._optimize_functions = lambda *_: None  # noqa: SLF001
    JITCodeLibrary.get_pointer_to_function = lambda *_: 1
    JITCPUCodegen.set_env = lambda *_: None
    return libraries


def dtype_of(ctype: Any) -> Any:
    if issubclass(ctype, ctypes.Structure):
        return numpy.dtype([(name, dtype_of(kind)) for name, kind in ctype._fields_], align=True)
    shape: tuple[int, ...] = ()
    while issubclass(ctype, ctypes.Array):
        shape, ctype = (*shape, ctype._length_), ctype._type_
    return numpy.dtype((dtype_of(ctype), shape)) if shape else numpy.dtype(ctype)


def kernel_ir() -> str:
    """The LLVM IR of the whole kernel, whose entry point is `run`."""
    # The kernel has no negative indexes, so spare every look-up the test for one.
    slicing.fix_index = lambda _builder, index, _size: index
    libraries = defer_linking()
    jit_kernel()
    layout = dtype_of(jobs.Memory)
    if layout.itemsize != ctypes.sizeof(jobs.Memory):
        sys.exit("NumPy and ctypes lay the kernel's memory out differently.")
    signature = numba.int32(numba.from_dtype(layout), numba.int32, numba.int32)
    entry: Any = jobs.run
    function = numba.cfunc(signature, _nrt=False, error_model="numpy")(entry.py_func)
    whole = llvm.parse_assembly("")
    for library in dict.fromkeys([*libraries, function._library]):  # noqa: SLF001
        whole.link_in(llvm.parse_assembly(library.get_llvm_str()))
    # numba promises LLVM that integers never overflow, and LLVM then drops the kernel's masks.
    ir = str(whole).replace(" nsw ", " ")
    # No index is negative, so an offset can be part of the instruction that uses it.
    ir = re.sub("getelementptr (inbounds )?", "getelementptr inbounds nuw ", ir)
    ir = re.sub(r"call i32 @(?=_ZN10ludarchive)", "call i32 @via.", ir)
    ir = FUNCTION.sub(returning_directly, ir)
    return ir + ENTRY.format(entry=function.native_name, address=compiled.MEMORY_ADDRESS)


def returning_directly(function: re.Match[str]) -> str:
    """numba returns a result through memory, and a status beside it. A register is much faster."""
    name, outputs, arguments, body = function.groups()
    result = re.search(r"store (\w+) (?!null)\S+, ptr %retptr", body)
    kind = result[1] if result else "void"
    returning, calling = "ret void", f"call {kind} @{name}({arguments})"
    if result:
        returning = f"%result = load {kind}, ptr %slot\n  ret {kind} %result"
        calling = f"%result = {calling}\n  store {kind} %result, ptr %retptr"
    return DIRECT.format(
        name=name,
        outputs=outputs,
        arguments=arguments,
        body=body,
        kind=kind,
        returning=returning,
        calling=calling,
    )


def emit(ir: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine(opt=3, reloc="static", codemodel="default")
    module = llvm.parse_assembly(ir)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for symbol in (*module.global_variables, *module.functions):
        if not symbol.is_declaration and symbol.name != "run":
            symbol.linkage = "internal"
    for function, hint in speed.HINTS.items():
        parts = (*function.__module__.split("."), function.__name__)
        mangled = "_ZN" + "".join(f"{len(part)}{part}" for part in parts)
        for each in (each for each in module.functions if each.name.startswith(mangled)):
            each.add_function_attribute(hint)
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_unrolling = False  # the kernel's loops are short
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return without_custom_sections(machine.emit_object(module))


def without_custom_sections(wasm: bytes) -> bytes:
    """Drop the linker's tables. They hold numba's names, which differ from run to run."""
    kept, position = bytearray(wasm[:8]), 8
    while position < len(wasm):
        end, size, shift = position + 1, 0, 0
        while True:
            size |= (wasm[end] & 127) << shift
            end, shift = end + 1, shift + 7
            if wasm[end - 1] < 128:
                break
        if wasm[position] != 0:
            kept += wasm[position : end + size]
        position = end + size
    return bytes(kept)


def check_imports(wasm: bytes) -> None:
    """Below `Memory` lie the module's constants, and its stack, which grows down."""
    for wanted in wasmtime.Module(wasmtime.Engine(), wasm).imports:
        kind = wanted.type
        if isinstance(kind, wasmtime.MemoryType):
            if (kind.limits.min << 16) + STACK_BYTES > compiled.MEMORY_ADDRESS:
                sys.exit(
                    "The kernel's constants leave no room for its stack. Raise MEMORY_ADDRESS."
                )
        elif isinstance(kind, wasmtime.FuncType) and not ERROR_PATH.match(wanted.name or ""):
            sys.exit(f"The kernel would need {wanted.name} from its host. Write it another way.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the kernel to WebAssembly.")
    parser.add_argument("--check", action="store_true", help="fail if the committed one differs")
    check = parser.parse_args().check
    wasm = emit(kernel_ir())
    check_imports(wasm)
    text = json.dumps({"source": compiled.source_digest()}, indent=2) + "\n"
    for path, content in ((compiled.WASM, wasm), (compiled.MANIFEST, text.encode())):
        if not check:
            path.write_bytes(content)
        elif path.read_bytes() != content:
            sys.exit(f"{path.name} is stale. Run: python scripts/build_kernel.py")
    print(f"{compiled.WASM.name}: {len(wasm):,} bytes{', as committed' if check else ''}")


if __name__ == "__main__":
    main()
