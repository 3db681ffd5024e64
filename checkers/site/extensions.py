"""Compiles the hot modules, natively and for Pyodide. A `.pxd` beside a module marks it as hot.

Run as a program, it refreshes the native modules in the checkout.
"""

import os
import platform
import re
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from checkers.site.toolchain import PACKAGE, ROOT, BuildError, cached, run

SUFFIX = ".abi3.so"

# With these checks off, data from outside must be validated before it reaches a hot module.
_DIRECTIVES = (
    "language_level=3,boundscheck=False,wraparound=False,initializedcheck=False,"
    "annotation_typing=False,binding=False,auto_pickle=False"
)
# A call to another module goes through a pointer, so the search gets its own copy of these.
_INLINED = {"search": ("checkers.engine.table", "checkers.rules.movegen")}
_ZIG = (sys.executable, "-m", "ziglang")
_C_FLAGS = (
    "-g0",
    "-fPIC",
    "-DNDEBUG",
    "-DPy_LIMITED_API=0x030B0000",
    "-DCYTHON_COMPRESS_STRINGS=0",
)
_WASM_FLAGS = (
    *("-target", "wasm32-wasi", "-mcpu=generic", "-O2", "-fvisibility=default"),
    # The evaluation's loops run on 16-bit lanes; by default clang fills only half of each vector.
    *("-msimd128", "-mllvm", "-vectorizer-maximize-bandwidth"),
)
# Once its loops are unrolled, each load of the evaluation has its offset as a constant.
_UNROLLED = {"evaluation": ("-funroll-loops", "-mllvm", "-unroll-threshold=1200")}
_WASM_LINK_FLAGS = (
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "-Bsymbolic",
    "--strip-debug",
)
# The limited API hides the interpreter's layout, so the host's headers serve with this one swap.
_WASM_CONFIG = {
    **dict.fromkeys(("SIZEOF_INT", "SIZEOF_LONG", "SIZEOF_VOID_P", "SIZEOF_SIZE_T"), 4),
    **dict.fromkeys(("SIZEOF_WCHAR_T", "ALIGNOF_LONG", "ALIGNOF_SIZE_T"), 4),
    "SIZEOF_LONG_LONG": 8,
    **dict.fromkeys(("HAVE_SSIZE_T", "HAVE_SYS_TYPES_H", "HAVE_UNISTD_H"), 1),
    **dict.fromkeys(("HAVE_WCHAR_H", "HAVE_PTHREAD_H"), 1),
}


def hot_modules() -> list[Path]:
    return [
        header.with_suffix(".py")
        for header in sorted(PACKAGE.rglob("*.pxd"))
        if not header.read_text(encoding="utf-8").startswith("# Header only")
    ]


def compile_native(source: Path) -> Path:
    compiler = ("cc",) if shutil.which("cc") else (*_ZIG, "cc")
    # Fused multiply-adds would make training depend on the processor.
    flags = [*_C_FLAGS, "-O3", "-shared", "-ffp-contract=off", *os.getenv("CFLAGS", "").split()]
    if platform.machine() == "x86_64":
        flags.append("-mpopcnt")
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup"]
    c_file = translate(source)
    return cached(
        source.stem + SUFFIX,
        [c_file, sys.version, *flags],
        lambda target: run([*compiler, *flags, "-I", _python_headers(), c_file, "-o", target]),
    )


def compile_wasm(source: Path) -> Path:
    c_file = translate(source)
    flags = (*_WASM_FLAGS, *_C_FLAGS, *_UNROLLED.get(source.stem, ()))

    def make(target: Path) -> None:
        headers = shutil.copytree(_python_headers(), target.parent / "include")
        config = "".join(f"#define {name} {value}\n" for name, value in _WASM_CONFIG.items())
        (headers / "pyconfig.h").write_text(config, encoding="utf-8")
        unlinked = target.with_name("module.o")
        run([*_ZIG, "cc", *flags, "-I", headers, "-c", c_file, "-o", unlinked])
        export = f"--export=PyInit_{source.stem}"
        run([*_ZIG, "wasm-ld", *_WASM_LINK_FLAGS, export, unlinked, "-o", target])

    recipe = repr((flags, _WASM_LINK_FLAGS, _WASM_CONFIG, version("ziglang")))
    return cached(f"{source.stem}.wasm", [c_file, recipe], make)


def refresh_native() -> None:
    """Put a current native module beside each hot source, since a stale one would shadow it."""
    sources = hot_modules()
    with ThreadPoolExecutor() as pool:
        built = list(pool.map(compile_native, sources))
    wanted = {source.with_suffix(SUFFIX): made for source, made in zip(sources, built, strict=True)}
    for present in PACKAGE.rglob(f"*{SUFFIX}"):
        if present not in wanted or present.read_bytes() != wanted[present].read_bytes():
            present.unlink()  # Writing over it would crash a program that has it loaded.
    for target, made in wanted.items():
        if not target.exists():
            shutil.copy(made, target)


def translate(source: Path) -> Path:
    """The C for a hot module."""
    files = [source, *sorted(_headers_used(source.with_suffix(".pxd")))]
    texts = {file.relative_to(ROOT): _with_inlined(file) for file in files}
    name = source.relative_to(ROOT)
    module = ".".join(name.with_suffix("").parts)
    command = [sys.executable, "-m", "cython", "-X", _DIRECTIVES, "-I", ".", "--no-docstrings"]

    def make(target: Path) -> None:
        for path, text in texts.items():
            (target.parent / path).parent.mkdir(parents=True, exist_ok=True)
            (target.parent / path).write_text(text, encoding="utf-8")
            for package in path.parents[:-1]:  # Cython looks for headers only in packages.
                (target.parent / package / "__init__.py").touch()
        run([*command, "--module-name", module, name, "-o", target], cwd=target.parent)

    return cached(f"{source.stem}.c", [*texts.values(), _DIRECTIVES, version("cython")], make)


def _with_inlined(file: Path) -> str:
    """A source or a header, with the text of each inlined module in place of its import."""
    text = file.read_text(encoding="utf-8")
    for module in _INLINED.get(file.stem, ()):
        inlined = ROOT.joinpath(*module.split(".")).with_suffix(file.suffix)
        before, after = re.split(rf"from {module} c?import .*", text)
        text = before + inlined.read_text(encoding="utf-8") + after
    return text


def _headers_used(header: Path) -> set[Path]:
    """A `.pxd` and all that it imports, directly or not."""
    used = {header}
    text = header.read_text(encoding="utf-8")
    for module, names in re.findall(r"^from (checkers\S*) cimport (.+)", text, re.MULTILINE):
        base = ROOT.joinpath(*module.split("."))
        for candidate in (base, *(base / name for name in re.findall(r"\w+", names))):
            if candidate.with_suffix(".pxd").exists():
                used |= _headers_used(candidate.with_suffix(".pxd"))
    return used


def _python_headers() -> Path:
    folder = Path(sysconfig.get_paths()["include"])
    if not (folder / "Python.h").exists():
        raise BuildError(f"Python's C headers are not in {folder}. Install python3-dev.")
    return folder


if __name__ == "__main__":
    try:
        refresh_native()
    except BuildError as error:
        sys.exit(str(error))
