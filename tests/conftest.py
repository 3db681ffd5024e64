import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from checkers.site.extensions import refresh_native
from checkers.site.toolchain import PACKAGE, ROOT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        refresh_native()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside reference data, which is not part of the project."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    return folder


@pytest.fixture(scope="session")
def run_both_ways(tmp_path_factory):
    """Runs a program on the compiled package and on plain Python; gives both outputs."""
    plain = tmp_path_factory.mktemp("uncompiled")
    shutil.copytree(PACKAGE, plain / "checkers", ignore=shutil.ignore_patterns("*.so"))

    def run(program):
        outputs = []
        for folder, suffix in ((ROOT, ".so"), (plain, ".py")):
            check = f"import checkers.rules.movegen as m; assert m.__file__.endswith({suffix!r})\n"
            command = [sys.executable, "-c", check + program]
            outputs.append(subprocess.check_output(command, cwd=folder, text=True))
        return tuple(outputs)

    return run
