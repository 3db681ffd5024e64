"""Imports run one way, and what ships needs nothing that stays behind."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from checkers.site.bytecode import imports_of, shipped_sources
from checkers.site.toolchain import PACKAGE, ROOT, WEB

MAY_IMPORT = {
    "data": set(),
    "rules": set(),
    "engine": {"rules", "data"},
    "library": {"rules"},
    "daily": {"links", "rules", "data"},
    "coach": {"rating", "engine", "rules", "data"},
    "app": {"links", "library", "rating", "coach", "daily", "engine", "rules", "data"},
}
APP_LAYERS = (
    "core",
    "routes",
    "ui",
    "games",
    "saved",
    "library",
    "progress",
    "offline",
    "exercises",
    "coaching",
    "correspondence",
    "game_screen",
    "backups",
)
FEATURES = ("play", "today", "learn", "study", "friends", "me", "viewer")
BROWSER_FREE = ("geometry", "gesture", "entry", "timeline", "drawing")


def layers_imported(source):
    return {name.split(".")[1] for name in imports_of(source) if name.startswith("checkers.")}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    sources = list((PACKAGE / layer).rglob("*.py"))
    assert sources
    for source in sources:
        assert layers_imported(source) <= MAY_IMPORT[layer] | {layer, "work"}, source


def module_of(source):
    return ".".join(source.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def modules_imported(source, modules):
    """Anywhere in the file, so that no circle can hide in a function or behind TYPE_CHECKING."""
    found = set()
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in modules else node.module for name in named}
        elif isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
    return found & modules.keys()


@pytest.fixture(scope="module")
def app_imports():
    modules = {module_of(source): source for source in (PACKAGE / "app").rglob("*.py")}
    return {name: modules_imported(source, modules) for name, source in modules.items()}


def test_the_app_has_no_circle_of_imports(app_imports):
    assert len(list(TopologicalSorter(app_imports).static_order())) == len(app_imports) > 50


@pytest.mark.parametrize("folder", APP_LAYERS + FEATURES)
def test_a_folder_of_the_app_imports_only_layers_below_it_and_no_feature(app_imports, folder):
    below = APP_LAYERS[: APP_LAYERS.index(folder)] if folder in APP_LAYERS else APP_LAYERS
    own = [name for name in app_imports if f"{name}.".startswith(f"checkers.app.{folder}.")]
    assert len(own) > 1
    for name in own:
        assert {each.split(".")[2] for each in app_imports[name]} <= {*below, folder}, name


def test_every_folder_of_the_app_is_a_layer_or_a_feature():
    folders = {each.parent.name for each in (PACKAGE / "app").glob("*/__init__.py")}
    assert folders == {*APP_LAYERS, *FEATURES}


def test_the_dailys_opponent_needs_only_the_rules():
    assert layers_imported(PACKAGE / "daily" / "opponent.py") == {"rules"}


def test_what_ships_needs_only_the_standard_library_and_the_decoder():
    for source in shipped_sources():
        outside = {name.split(".")[0] for name in imports_of(source)} - sys.stdlib_module_names
        assert outside <= {"checkers", "charset_normalizer"}, source


def test_the_view_knows_no_rules():
    for source in (WEB / "view").glob("*.py"):
        assert not layers_imported(source), source


@pytest.mark.parametrize("name", BROWSER_FREE)
def test_move_entry_is_free_of_the_browser(name):
    allowed = {"typing", "collections.abc", *(f"view.{each}" for each in BROWSER_FREE)}
    assert imports_of(WEB / "view" / f"{name}.py") <= allowed


def test_the_public_api_reads_text_without_the_decoder():
    program = (
        "import sys; sys.modules['charset_normalizer'] = None; import checkers.engine;"
        "from checkers.rules import pdn; print(next(pdn.scan(b'1. 11-15')).read().end().move)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "11-15\n"
