"""Assembles the static site. A file's name holds the hash of its contents wherever it can."""

import base64
import gzip
import hashlib
import json
import re
import tarfile
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path

from checkers import data
from checkers.site import bytecode, vendor
from checkers.site.first_paint import static_parts
from checkers.site.first_visit import Visit
from checkers.site.relays import origin_of
from checkers.site.toolchain import ROOT, WEB, fingerprint
from checkers.site.view_bytecode import compiled_view

_WORKER = ("host.js", "late-files.js", "optional-files.js")
_PART_BY_SUFFIX = {".pyc": "app", ".so": "compiled"}
# The service worker leaves these alone: the player asks for the first, and the browser fetches the
# large icons once, to install the game.
_NOT_STORED = re.compile(r"optional/.*|icons/.*-512\.png")
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes | str) -> str:
        """Add a file under a hashed name, and return that name."""
        stem, _, suffix = name.rpartition(".")
        path = f"{stem}-{fingerprint(content)}.{suffix}"
        self.files[path] = content.encode() if isinstance(content, str) else content
        return path

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add files that know each other by name, in a hashed folder, and return that folder."""
        folder = f"vendor/{name}-{fingerprint(*files.values())}/"
        self.files |= {folder + each: content for each, content in files.items()}
        return folder

    def write(self, folder: Path) -> None:
        for path in folder.rglob("*"):
            if path.is_file() and path.relative_to(folder).as_posix() not in self.files:
                path.unlink()
        for name, content in self.files.items():
            target = folder / name
            if not target.exists() or target.read_bytes() != content:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)


def build_site(folder: Path, web: Path = WEB, relays: Sequence[str] = ()) -> None:
    """Build into `folder`, from the page's sources in `web`. Live play needs `relays`."""
    vendor.install_packages()
    site = Site()
    _add_page(site, web, _add_worker(site, web), relays)
    site.files["manifest.json"] = (web / "manifest.json").read_bytes()
    site.files["licences.txt"] = vendor.licence_notices()
    pictures = (*web.glob("icons/*"), *web.glob("portraits/*"))
    site.files |= {each.relative_to(web).as_posix(): each.read_bytes() for each in pictures}
    hashes = {
        path: _integrity(content)
        for path, content in sorted(site.files.items())
        if not _NOT_STORED.fullmatch(path)
    }
    script = _filled(web / "service-worker.js", {"hashes": json.dumps(hashes)})
    site.files["service-worker.js"] = script.encode()
    site.write(folder)


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def archive(files: Mapping[str, bytes]) -> bytes:
    """A `.tar.gz`, which is compressed as a whole and so is smaller than a zip file."""
    packed = BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in files.items():
            # The loader reads only this field of the name, and a longer one would be split.
            assert len(name) <= tarfile.LENGTH_NAME, f"{name} is too long."
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, BytesIO(content))
    return gzip.compress(packed.getvalue(), mtime=0)


def _add_worker(site: Site, web: Path) -> str:
    pyodide = site.add_folder("pyodide", vendor.pyodide_files())
    library = bytecode.worker_library()
    # These change at different rates, so that an update fetches only some of them.
    parts: dict[str, dict[str, bytes]] = {}
    for name, content in library.startup.items():
        own = _PART_BY_SUFFIX.get(Path(name).suffix, "data")
        parts.setdefault(own if name.startswith("checkers/") else "stdlib", {})[name] = content
    parts["app"] = bytecode.bundled(parts["app"])
    archives = [site.add(f"{part}.bin", archive(files)) for part, files in parts.items()]
    startup = [
        {"path": path, "size": len(content), "weight": len(gzip.compress(content, 1))}
        for path in (pyodide + "pyodide.asm.wasm", *archives)
        for content in [site.files[path]]
    ]
    later = {"features": library.features}
    later |= {Path(name).stem: {name: content} for name, content in library.data.items()}
    later["decoder"] = library.decoder
    on_use = {"console": library.console}
    for path in sorted(data.ON_USE_FOLDER.glob("*.bin")):
        on_use[path.stem] = {_in_library(path): path.read_bytes()}
    files = {
        "pyodide": pyodide,
        "lock": vendor.pyodide_lock(),
        "library": bytecode.LIBRARY,
        "archives": archives,
        "startup": startup,
        "onDemand": [_add_packed(site, f"late/{part}.bin", held) for part, held in later.items()],
        "onUse": [_add_packed(site, f"on_use/{part}.bin", held) for part, held in on_use.items()],
        "late": _add_data(site, data.LATE_FOLDER),
        "optional": _add_data(site, data.OPTIONAL_FOLDER),
    }
    loader = _filled(web / "worker-loader.js", {"files": json.dumps(files)})
    script = "".join(_text(web / name) for name in _WORKER) + loader
    return site.add("worker-loader.js", _bare_script(script))


def _add_packed(site: Site, name: str, files: Mapping[str, bytes]) -> dict[str, object]:
    """`holds` has the names by which Python asks for files: a module's has no suffix."""
    holds = [re.sub(r"(/__init__)?\.(pyc|abi3\.so)$", "", each) for each in files]
    return {**_add_file(site, name, archive(files)), "holds": holds}


def _in_library(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _add_data(site: Site, folder: Path) -> list[dict[str, object]]:
    """The smallest first, which is the order in which they are fetched."""
    return [
        _add_file(site, f"{folder.name}/{path.name}", path.read_bytes())
        | {"name": _in_library(path)}
        for path in sorted(folder.glob("*.bin"), key=lambda path: (path.stat().st_size, path))
    ]


def _add_file(site: Site, name: str, content: bytes) -> dict[str, object]:
    return {"path": site.add(name, content), "size": len(content)}


def _add_page(site: Site, web: Path, worker: str, relays: Sequence[str]) -> None:
    pyscript_files = vendor.pyscript_files()
    pyscript = site.add_folder("pyscript", pyscript_files)
    micropython = site.add_folder("micropython", vendor.micropython_files())
    screen = Visit().screen
    view = _add_view(site, web, worker, screen)
    live = site.add("on_use/live.js", vendor.live_script(relays)) if relays else ""
    names = {"pyscript": pyscript + "core.js", "view": view, "worker": worker, "live": live}
    loader = _filled(web / "page-loader.js", names)
    scripts = [*(pyscript + name for name in pyscript_files), micropython + "micropython.js"]
    preloads = [f'<link rel="modulepreload" href="{path}" />' for path in scripts]
    preloads.append(
        f'<link rel="preload" as="fetch" crossorigin href="{micropython}micropython.wasm" />'
    )
    config = {"plugins": [f"!{name}" for name in _PLUGINS.split()]}
    failure = _bare_script(_text(web / "failure.js"))
    gaps = {
        **static_parts(screen),
        "page_loader": site.add("page-loader.js", _bare_script(loader)),
        "relays": "".join(f" {origin_of(relay)}" for relay in relays),
        "failure": failure,
        "failure_hash": _integrity(failure.encode()),
        "styles": site.add("styles.css", _bare_styles(_joined(web / "styles", "*.css"))),
        "preloads": "\n    ".join(preloads),
        "art": re.sub(r"</?svg[^>]*>|<!--.*?-->", "", _joined(web / "art", "*.svg"), flags=re.S),
        "mpy_config": json.dumps({**config, "interpreter": f"./{micropython}micropython.js"}),
        "py_config": json.dumps(config),
    }
    site.files["index.html"] = re.sub(r"\n +", "\n", _filled(web / "index.html", gaps)).encode()


def _add_view(site: Site, web: Path, worker: str, screen: object) -> str:
    """Returns what page-loader.js needs to know of it."""
    files = compiled_view(web / "view")
    build = {"version": fingerprint(worker, *files.values()), "screen": screen}
    files["view/build.json"] = json.dumps(build, separators=(",", ":")).encode()
    packed = gzip.compress(b"".join(files.values()), mtime=0)
    sizes = [(name, len(content)) for name, content in files.items()]
    path = site.add("view.bin", packed)
    return json.dumps({"path": path, "hash": _integrity(packed), "files": sizes})


def _bare_script(script: str) -> str:
    """Without its indentation, and the lines that are only comments."""
    return re.sub(r"(?m)^ *(//.*\n)?", "", script)


def _bare_styles(styles: str) -> str:
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    return re.sub(r"\s*([{};,])\s*|(:)\s+", r"\1\2", styles).replace(";}", "}")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _joined(folder: Path, pattern: str) -> str:
    return "\n".join(_text(path) for path in sorted(folder.glob(pattern)))


def _filled(template: Path, gaps: Mapping[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: gaps[match[1]], _text(template))
