#!/usr/bin/env python3
"""Sets up .venv and builds the site into dist/. Needs Python 3.11+ with its headers, and Node 20+.

python3 build.py          build the site; `build --help` lists the options
python3 build.py serve    build it, then serve it on localhost
python3 build.py test     set up a browser too, then run lint, types, unit and browser tests
python3 build.py setup    only prepare .venv, with the test and training tools
"""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"
OLDEST_NODE = 20


def missing_tools() -> list[str]:
    missing = []
    if sys.version_info < (3, 11):  # noqa: UP036
        missing.append(f"Python 3.11 or newer (this is {sys.version.split()[0]})")
    if not Path(sysconfig.get_paths()["include"], "Python.h").exists():
        missing.append("Python's C headers (on Debian and Ubuntu, the python3-dev package)")
    try:
        import ensurepip  # noqa: F401
    except ImportError:
        missing.append("Python's venv and pip (on Debian and Ubuntu, the python3-venv package)")
    if not (shutil.which("node") and shutil.which("npm")):
        missing.append(f"Node {OLDEST_NODE} or newer, with npm")
    else:
        node = subprocess.check_output(["node", "--version"], text=True).strip()
        if int(node.lstrip("v").split(".")[0]) < OLDEST_NODE:
            missing.append(f"Node {OLDEST_NODE} or newer (this is {node})")
    return missing


def run(*command: "str | Path", folder: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=folder, check=False).returncode:
        sys.exit(status)


def install(extras: "list[str]") -> None:
    """Bring .venv up to date with pyproject.toml. Does nothing when it already is."""
    import tomllib  # Imported late, so that an older Python gets as far as `missing_tools`.

    if not PYTHON.exists():
        print("Making .venv", flush=True)
        run(sys.executable, "-m", "venv", "--clear", VENV)
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*config["build-system"]["requires"], *config["project"]["dependencies"]]
    for extra in extras:
        wanted += config["project"]["optional-dependencies"][extra]
    project = f"{ROOT} {config['project']['version']} {config['project']['scripts']}"
    record = VENV / "installed.txt"
    installed = set(record.read_text(encoding="utf-8").splitlines() if record.exists() else ())
    # Most of these packages' modules are never imported, so compiling them all wastes time.
    options = ("--quiet", "--no-compile", "--disable-pip-version-check")
    pip = (PYTHON, "-m", "pip", "install", *options)
    if absent := [requirement for requirement in wanted if requirement not in installed]:
        print("Installing", *absent, flush=True)
        run(*pip, *absent)
    if project not in installed:
        run(*pip, "--no-build-isolation", "--no-deps", "--editable", ".")
    record.write_text("\n".join(sorted({*installed, *wanted, project})), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = ["build", "serve", "test", "setup"]
    parser.add_argument("command", nargs="?", choices=commands, default="build")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="for that command")
    arguments = parser.parse_args()
    if missing := missing_tools():
        sys.exit("Install these first:\n" + "\n".join(f"  - {each}" for each in missing))

    install(["test", "train"] if arguments.command in ("test", "setup") else [])
    run(PYTHON, "-m", "checkers.site.extensions")
    if arguments.command == "setup":
        return
    if arguments.command == "build":
        # From the caller's folder, where a relative `--out` means what they expect.
        run(PYTHON, "-P", "-m", "checkers.site", *arguments.options, folder=Path.cwd())
        return
    run(PYTHON, "-m", "checkers.site", *["--no-relay"] * (arguments.command == "test"))
    if arguments.command == "serve":
        run(PYTHON, "-m", "checkers", "serve", *arguments.options)
    elif arguments.command == "test":
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(PYTHON, "-m", "checkers.site.browser")
        workers = ("--numprocesses", "auto", "--maxprocesses", "4", "--dist", "worksteal")
        run(PYTHON, "-m", "pytest", *workers, *(arguments.options or ["e2e", "tests"]))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
