"""Runs inside Pyodide, whose bytecode differs from the host's. See `bytecode.py`."""

import ast
import importlib.util
import marshal
from pathlib import Path

# A header that says "hash-based, unchecked": the file is used without looking for its source.
HEADER = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)


def main() -> None:
    """Put a `.pyc` beside each source under /job/sources, with no docstrings or assertions."""
    folder = Path("/job/sources")
    for source in folder.rglob("*.py"):
        name = source.relative_to(folder).as_posix()
        tree = ast.parse(source.read_bytes(), name)
        if name.startswith("checkers/"):
            _drop_signatures(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        source.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))


def _drop_signatures(tree: ast.Module) -> None:
    """Nothing reads a function's annotations, yet they take bytes, and time at each import."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
