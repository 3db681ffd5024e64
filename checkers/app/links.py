"""Opens the fragment of an address, such as `#fen=B:W21:B1&mode=two`."""

from checkers.app import features
from checkers.app.parts import RefusalError
from checkers.app.shell import App
from checkers.rules import RulesError

MAX_LINK_LENGTH = 4000


def open_link(app: App, fragment: str) -> None:
    """A link that cannot be followed is explained, and changes nothing."""
    fragment = fragment.removeprefix("#")
    if not fragment:
        return
    from urllib.parse import unquote  # Slow to import, and most visits bring no link.

    try:
        if len(fragment) > MAX_LINK_LENGTH:
            raise RefusalError(
                f"The link is too long: {len(fragment):,} characters,"
                f" and the most is {MAX_LINK_LENGTH:,}."
            )
        pairs = (field.partition("=") for field in fragment.split("&"))
        fields = {name: unquote(value) for name, _, value in pairs}
        kind = next((name for name in features.LINKS if name in fields), None)
        if kind is None:
            raise RefusalError("It is not a link that this game makes, or part of it is missing.")
        features.load(features.LINKS[kind])(app, fields)
    except (RefusalError, RulesError) as error:
        app.tell("This link can’t be opened", str(error))
