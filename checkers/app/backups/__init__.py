"""Backups, restores, and the migration of released formats."""

import json
import re

from checkers.app.core.device import Upload

FORMAT = "checkers-backup"


def is_backup(upload: Upload) -> bool:
    """Every file is asked, so this imports nothing else of the folder."""
    start = upload.read(0, 400)
    return bool(re.search(rf':\s*"{FORMAT}"', start.decode(json.detect_encoding(start), "replace")))
