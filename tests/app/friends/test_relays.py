import os
import subprocess
from pathlib import Path

from checkers.site import vendor


def test_the_pages_script_copes_with_whatever_relays_do(tmp_path):
    script = tmp_path / "live.js"
    script.write_text(vendor.live_script(["ws://127.0.0.1:1", "ws://127.0.0.1:2"]))
    stories = Path(__file__).with_name("relays.mjs")
    subprocess.run(["node", stories, script, os.environ.get("RELAY_SEEDS", "2")], check=True)
