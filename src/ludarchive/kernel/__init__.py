"""The rules of play and the agents, written once in plain Python.

`scripts/build_kernel.py` compiles this package to `kernel.wasm`, which the command line and the
browser both run. So its functions keep to a small subset of Python: integers, floats and the
structs declared here; no recursion, allocation, exceptions or negative indexes.
"""
