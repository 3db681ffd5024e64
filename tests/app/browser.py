"""What the browser provides: localStorage, and the database behind web/host.js."""

import json


class LocalStorage:
    """As page-loader.js hands it to the view's store."""

    def __init__(self, items, quota=None):
        self.items, self.quota, self.works = items, quota, True

    def read(self, key):
        return self.items.get(key)

    def has(self, prefix):
        return any(key.startswith(prefix) for key in self.items)

    def readAll(self, prefix, changes):  # noqa: N802
        items = (self.items | json.loads(changes)).items()
        return {key: text for key, text in items if key.startswith(prefix) and text is not None}

    def write(self, key, text):
        if not self.works or not _fits(self.items, {key: text}, self.quota):
            return False
        _apply(self.items, {key: text})
        return True


class Host:
    """`quota` limits the characters stored. While `blocked`, every use of the database fails.

    So do those whose numbers, as `uses` counts them from 0, are in `failing`. `unsaved` is what the
    page remembers of writes that failed.
    """

    def __init__(self, records=None, quota=None, blocked=False):
        self.records = {} if records is None else records
        self.quota, self.blocked = quota, blocked
        self.requests, self.files, self.pieces = [], [], []
        self.uses, self.failing, self.unsaved = 0, (), {}
        self.characters_read = 0
        self.download = {"size": 20_000_000, "arrived": 0, "running": False, "trouble": ""}

    def answer_next(self):
        request = self.requests.pop(0)
        number, operation = request.pop("id"), request.pop("operation")
        if request.pop("keep", False):
            self.unsaved |= dict(request["changes"])
        if operation in ("get", "scan", "write"):
            self.uses += 1
            if self.blocked or self.uses - 1 in self.failing:
                return {"id": number, "error": "blocked" if self.blocked else "failed"}
        try:
            value = getattr(self, operation)(**request)
        except OSError:
            return {"id": number, "error": "full"}
        self.characters_read += len(json.dumps(value))
        return {"id": number, "value": value}

    def get(self, keys):
        return [self.records.get(key) for key in keys]

    def scan(self, first, last, limit):
        return sorted(item for item in self.records.items() if first <= item[0] <= last)[:limit]

    def write(self, changes, clear=()):
        cleared = (
            {key: None for key in self.records if key.startswith(tuple(clear))} if clear else {}
        )
        if not _fits(self.records, cleared | dict(changes), self.quota):
            raise OSError
        _apply(self.records, cleared | dict(changes))
        _apply(self.unsaved, dict.fromkeys(dict(changes)))

    def endgames(self, action):
        """A test moves the `download` along itself."""
        if action != "look":
            self.download |= {"running": action == "download", "trouble": ""}
        if action == "remove":
            self.download["arrived"] = 0
        return self.download

    def piece(self, number, text):
        self.pieces[number:] = [text]

    def file(self, name, text, type, pieces):
        self.files.append((name, text + "".join(self.pieces[:pieces])))

    def picture(self, name, shapes, **size):
        self.files.append((name, shapes))


def _fits(items, changes, quota):
    if quota is None:
        return True
    growth = sum(len(text or "") - len(items.get(key, "")) for key, text in changes.items())
    return growth <= 0 or sum(map(len, items.values())) + growth <= quota


def _apply(items, changes):
    for key, text in changes.items():
        if text is None:
            items.pop(key, None)
        else:
            items[key] = text
