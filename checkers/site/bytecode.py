"""Makes the worker's Python library: precompiled files, sorted by when they are needed."""

import ast
import json
import marshal
import shutil
import sys
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import files as installed_files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from checkers import data
from checkers.data.imports import BUNDLE
from checkers.site import stand_ins
from checkers.site.extensions import SUFFIX, compile_wasm, hot_modules
from checkers.site.toolchain import CACHE, PACKAGE, ROOT, cached, fingerprint, run
from checkers.site.vendor import PYODIDE

# Where the worker keeps these files, which is on Pyodide's path.
LIBRARY = "/lib/python3.13"
DECODER = "charset_normalizer"

_RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")
_COMPILER = Path(__file__).with_name("precompile_job.py")
_VISIT = Path(__file__).with_name("first_visit.py")
_NOT_SHIPPED = {"site", "tools", "cli", "__main__.py"}
_CODECS = (
    "ascii cp437 cp1251 cp1252 latin_1 utf_8_sig"
    " utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
)
# What the library itself imports only when it is first needed.
_IMPORTED_UNSEEN = {
    *("_strptime", "copy", "heapq", "tokenize", "unicodedata", "warnings", "weakref"),
    *(f"encodings.{name}" for name in _CODECS.split()),
}
# These come before the finder that reads the bundle.
_UNBUNDLED = {"checkers/__init__.pyc", "checkers/data/__init__.pyc", "checkers/data/imports.pyc"}
_PYC_HEADER_BYTES = 16

Files = dict[str, bytes]


class Library(NamedTuple):
    """Files by their names in `LIBRARY`."""

    # What a first visit uses up to the computer's first reply.
    startup: Files
    # The rest of the app, and what that needs of the standard library.
    features: Files
    # What only turning an imported file into text needs.
    decoder: Files
    # What only running Python from outside needs, as the tests and benchmarks do.
    console: Files
    # The data files that start-up does not open.
    data: Files


def shipped_sources() -> list[Path]:
    sources = sorted(PACKAGE.rglob("*.py"))
    return [each for each in sources if each.relative_to(PACKAGE).parts[0] not in _NOT_SHIPPED]


def imports_of(source: Path) -> set[str]:
    """Every module that a file imports, at the top or inside a function."""
    names = set()
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return names


def worker_library() -> Library:
    sources = shipped_sources()
    hot = [source for source in hot_modules() if source in sources]
    with ThreadPoolExecutor() as pool:
        compiled = [path.read_bytes() for path in pool.map(compile_wasm, hot)]
    plain = {_name(source): source.read_bytes() for source in sources if source not in hot}
    app = _precompiled(plain)
    app |= {_name(each.with_suffix(SUFFIX)): code for each, code in zip(hot, compiled, strict=True)}
    data_files = {
        _name(path): path.read_bytes() for path in data.FOLDER.glob("*.*") if path.suffix != ".py"
    }
    everything = _outside_code() | app | data_files

    imported = {name for source in sources for name in imports_of(source)}
    standard = {name for name in imported if name.split(".")[0] in sys.stdlib_module_names}
    imports = [
        sorted(standard | _IMPORTED_UNSEEN),
        [DECODER, f"{DECODER}.cd"],
        sorted(stand_ins.MOVED_MODULES),
    ]
    startup, with_features, with_decoder, with_console = _files_in_use(everything, imports)
    groups = (
        startup,
        (with_features | app.keys()) - startup,
        with_decoder - with_features,
        with_console - with_decoder,
        data_files.keys() - startup,
    )
    return Library(*({name: everything[name] for name in sorted(group)} for group in groups))


def bundled(app: Files) -> Files:
    """The app's modules as `checkers.data.imports` reads them."""
    modules = {
        name.removesuffix(".pyc"): code[_PYC_HEADER_BYTES:]
        for name, code in app.items()
        if name not in _UNBUNDLED
    }
    # Later versions of the format depend on counts of references, and so differ between builds.
    return {name: app[name] for name in sorted(_UNBUNDLED)} | {
        _name(BUNDLE): marshal.dumps(modules, 2)
    }


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _outside_code() -> Files:
    """All of Pyodide's standard library, with the stand-ins, and the decoder's pure Python."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        sources = {
            stand_ins.MOVED.get(name, name): archive.read(name)
            for name in archive.namelist()
            if name.endswith(".py") and not name.startswith("asyncio/")
        }
    sources |= {name: source.encode() for name, source in stand_ins.SOURCES.items()}
    for file in installed_files(DECODER) or ():
        if file.parts[0] == DECODER and file.suffix == ".py":
            sources[file.as_posix()] = file.read_binary()
    return _precompiled(sources)


def _precompiled(sources: Mapping[str, bytes]) -> Files:
    """Each source is compiled once, and found in the cache after that."""
    tools = fingerprint(_COMPILER, _RUNNER, PYODIDE / "package.json")
    kept = {
        name: CACHE / "bytecode" / f"{fingerprint(tools, name, source)}.pyc"
        for name, source in sources.items()
    }
    if new := {name: sources[name] for name, file in kept.items() if not file.exists()}:
        (CACHE / "bytecode").mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as job:
            _write(Path(job, "sources"), new)
            _run_in_pyodide(_COMPILER, Path(job))
            for name in new:
                Path(job, "sources", f"{name}c").replace(kept[name])
    return {f"{name}c": file.read_bytes() for name, file in kept.items()}


def _files_in_use(files: Files, imports: list[list[str]]) -> list[set[str]]:
    """Start the worker's Python on these very files, and see which it takes."""

    def make(target: Path) -> None:
        _write(target.parent / "library", files)
        zipfile.ZipFile(target.with_name("empty.zip"), "w").close()
        target.with_name("imports.json").write_text(json.dumps(imports), encoding="utf-8")
        _run_in_pyodide(_VISIT, target.parent, LIBRARY)

    inputs: list[bytes | str | Path] = [*files, *files.values(), repr(imports), _VISIT, _RUNNER]
    stages = json.loads(cached("in_use.json", inputs, make).read_bytes())
    return [{path.removeprefix(f"{LIBRARY}/") for path in each} & files.keys() for each in stages]


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _run_in_pyodide(script: Path, job: Path, *library: str) -> None:
    shutil.copy(script, job)
    run(["node", _RUNNER, PYODIDE, job, script.stem, *library])
