"""Runs inside Pyodide, whose bytecode differs from the host's. See `bytecode.py`.

Compiles the sources under /job/in to /job/out. If /job/imports.txt names modules, they and all that
they bring in are taken from the standard library as the sources.
"""

import sys

# Pyodide sets up an event loop and a package installer as it starts, and the worker uses neither.
EVENT_LOOP = {"asyncio", "concurrent", "logging", "selectors", "signal", "socket", "subprocess"}
INSTALLER = {"bz2", "lzma", "shutil", "tempfile", "zipfile"}
STAND_INS = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "importlib/resources/__init__.py": b"",
    "importlib/resources/abc.py": b"__all__ = []",
    "pyodide/_package_loader.py": (
        b"from pathlib import Path\n"
        b"SITE_PACKAGES = DSO_DIR = Path('/usr/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
}

if __name__ == "__main__":
    try:
        with open("/job/imports.txt") as listing:
            wanted = listing.read().split()
    except FileNotFoundError:
        wanted = []
    for name in list(sys.modules):
        if name.split(".")[0] in EVENT_LOOP | INSTALLER:
            del sys.modules[name]
    for name in wanted:
        __import__(name)
    # Noted before this script's own imports add to it.
    origins = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]

    import importlib.util
    import marshal
    import zipfile
    from pathlib import Path

    if wanted:
        library = next(entry for entry in sys.path if entry.endswith(".zip"))
        with zipfile.ZipFile(library) as archive:
            names = {origin.removeprefix(library + "/") for origin in origins}
            sources = {name: archive.read(name) for name in names & set(archive.namelist())}
        sources |= STAND_INS
    else:
        paths = Path("/job/in").rglob("*.py")
        sources = {str(path.relative_to("/job/in")): path.read_bytes() for path in paths}

    # A header that says "hash-based, unchecked": the file is used without looking for its source.
    header = importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
    for name, source in sources.items():
        # Pyodide reads its own docstrings as it starts.
        optimize = 1 if "pyodide" in name else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        target = Path("/job/out", name + "c")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(header + marshal.dumps(code))
