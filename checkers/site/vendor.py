"""The runtimes that the site carries, from the versions pinned in web/package-lock.json."""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from checkers.site.toolchain import WEB, fingerprint, run

MODULES = WEB / "node_modules"
PYODIDE = MODULES / "pyodide"
MICROPYTHON = MODULES / "@micropython" / "micropython-webassembly-pyscript"
PYSCRIPT = MODULES / "@pyscript" / "core" / "dist"


def install_packages() -> None:
    record, wanted = MODULES / "installed.txt", fingerprint(WEB / "package-lock.json")
    if not record.exists() or record.read_text(encoding="utf-8") != wanted:
        run([shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund"], cwd=WEB)
        record.write_text(wanted, encoding="utf-8")


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


# Some hosts do not know that `.mjs` is JavaScript, so those files are renamed.
def pyodide_files() -> dict[str, bytes]:
    return {
        "pyodide.js": _script(PYODIDE / "pyodide.mjs"),
        "pyodide.asm.js": _script(PYODIDE / "pyodide.asm.js"),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def pyodide_lock() -> dict[str, object]:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def micropython_files() -> dict[str, bytes]:
    return {
        "micropython.js": _script(MICROPYTHON / "micropython.mjs"),
        "micropython.wasm": (MICROPYTHON / "micropython.wasm").read_bytes(),
    }


def pyscript_files() -> dict[str, bytes]:
    paths = [PYSCRIPT / "core.js", *PYSCRIPT.glob("core-*.js"), *PYSCRIPT.glob("error-*.js")]
    return {path.name: _script(path) for path in paths}


def live_script(relays: Sequence[str]) -> str:
    """web/live, with just the parts of its libraries that it uses."""
    options = ("--bundle", "--format=esm", "--minify", "--legal-comments=none", "--target=safari16")
    listed = f"--define:RELAYS={json.dumps(list(relays))}"
    return run([MODULES / ".bin" / "esbuild", "live/relays.js", *options, listed], cwd=WEB)


def licence_notices() -> bytes:
    sources = [WEB.parent / "LICENSE", *sorted((WEB / "licences").glob("*.txt"))]
    return (b"\n" + b"=" * 79 + b"\n\n").join(path.read_bytes() for path in sources)
