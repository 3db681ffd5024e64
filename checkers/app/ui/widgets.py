"""The pieces that screens are built from. Their styles are in web/styles/."""

from collections.abc import Callable, Mapping, Sequence

from checkers.app.ui.board import Arrow, describe_position
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.links import MAX_NAME_LENGTH, tidy_name
from checkers.rules import Position, Side

_LONGEST_QUERY = 200


def glyph(name: str) -> Node:
    """One of the icons in web/art/icons.svg."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden=True)


def disc(side: Side, king: bool = False) -> Node:
    """A piece, as a picture beside text."""
    shape = h("use", href=f"#{'king' if king else 'man'}", class_=f"side-{side}")
    return h("svg.disc", shape, viewBox="-50 -50 100 100", aria_hidden=True)


def button(
    label: str, action: Action, *, icon: str = "", kind: str = "", **attributes: object
) -> Node:
    """`kind` may be "primary" or "quiet". `aria_keyshortcuts="ArrowLeft"` gives it a key."""
    content = bool(icon) and glyph(icon), h("span", label)
    return h("button.button", content, type="button", click=action, class_=kind, **attributes)


def icon_button(label: str, icon: str, action: Action, **attributes: object) -> Node:
    named = {"aria_label": label, "title": label, **attributes}
    return h("button.icon-button", glyph(icon), type="button", click=action, **named)


def control(label: str, icon: str, action: Action, **attributes: object) -> Node:
    """A button for the bar under the board, which has room for four beside Menu."""
    content = glyph(icon), h("span", label)
    return h("button.control", content, type="button", click=action, key=label, **attributes)


def caption(title: Child, *notes: Child) -> Node:
    """A title over any notes that are not empty. An element among them is used as it is."""
    lines = (h("small", note) if isinstance(note, str) else note for note in notes if note)
    return h("span.words", h("span", title) if isinstance(title, str) else title, lines)


def row(action: Action, *content: Child, **attributes: object) -> Node:
    """A full-width button for a list; put several in `h("div.rows")`."""
    return h("button.row", content, type="button", click=action, **attributes)


def menu_row(label: str, icon: str, action: Action, note: str = "", **attributes: object) -> Node:
    return row(action, glyph(icon), caption(label, note), **attributes)


def name_plate(picture: Child, title: str, note: Child, *more: Child, kind: str = "") -> Node:
    """The strip above or below the board."""
    line = h("small", note) if note and isinstance(note, str) else note
    return h("div.plate", picture, h("span.who", h("strong", title), line), more, class_=kind)


def card(
    title: str, note: Child, picture: Child, action: Action, label: str = "", **attributes: object
) -> Node:
    """A large button for what to do next. With a `label` it leads its page, and says that."""
    words = h(
        "span.words",
        h("strong", title),
        bool(note) and h("small", note),
        bool(label) and h("span.button.primary", label),
    )
    return h(
        "button.card.lead" if label else "button.card.entry",
        h("span.picture", picture, aria_hidden=True),
        words,
        not label and glyph("next"),
        type="button",
        click=action,
        **{"key": title, **attributes},
    )


def section(heading: str, *content: Child) -> Node:
    return h("section.part", h("h2", heading), content, key=heading)


def progress_bar(done: float, total: float, label: str) -> Node:
    return h("progress.meter", value=done, max=total or 1, aria_label=label)


def totals(figures: Mapping[str, object]) -> Node:
    """A row of large figures, by what each counts."""
    return h("dl.totals", (h("div", h("dt", name), h("dd", str(n))) for name, n in figures.items()))


def file_button(label: str, action: Action) -> Node:
    """`action` is given an `Upload`."""
    chooser = h("input.unseen", type="file", name=label, change=action)
    return h("label.button", chooser, glyph("upload"), h("span", label))


def switch(label: str, on: bool, action: Action, note: str = "") -> Node:
    """`action` is given the new state."""
    toggle = h(
        "input.switch", type="checkbox", role="switch", name=label, checked=on, change=action
    )
    return h("label.row", caption(label, note), toggle)


def choice(
    legend: str, options: Mapping[str, Child], chosen: str, action: Action, kind: str = ""
) -> Node:
    """Radio buttons side by side. `action` is given the chosen key."""
    return h(
        "fieldset.choice",
        h("legend", legend),
        h(
            "div.options",
            (
                h(
                    "label",
                    h(
                        "input",
                        type="radio",
                        name=legend,
                        value=value,
                        checked=value == chosen,
                        change=action,
                    ),
                    h("span.option", content),
                )
                for value, content in options.items()
            ),
            class_=kind,
        ),
    )


def status(text: str, note: str = "", tone: str = "") -> Node:
    """The line under the board. `tone` may be "warn", "good" or "bad"."""
    return h("p.status", h("strong", text), bool(note) and h("span", note), class_=tone)


def diagram(
    position: Position,
    description: str,
    *,
    bottom: Side = Side.BLACK,
    arrows: Sequence[Arrow] = (),
    crop: tuple[int, int, int, int] = (0, 0, 8, 8),
) -> Node:
    """A still picture of a board. `crop` is the left, top, width and height shown, in squares."""
    board = {**describe_position(position, bottom), "crop": crop}
    return h("diagram", board={**board, "marks": (), "arrows": arrows}, label=description)


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or f'{noun}s'}"


def select(label: str, options: Mapping[str, str], chosen: str, action: Action) -> Node:
    """A drop-down list. `action` is given the chosen key."""
    items = (h("option", text, value=key, selected=key == chosen) for key, text in options.items())
    return h("select.field", items, aria_label=label, change=action)


def search_field(label: str, placeholder: str, words: str, action: Action) -> Node:
    """`action` is given the words as they are typed."""
    return h(
        "input.field",
        type="search",
        input=lambda typed: action(typed[:_LONGEST_QUERY]),
        value=words,
        maxlength=_LONGEST_QUERY,
        placeholder=placeholder,
        aria_label=label,
        key="words",
    )


def name_field(label: str, name: str, rename: Callable[[str], None], **attributes: object) -> Node:
    """For a person's name. `rename` is given it, tidied, as it is typed."""
    named = {"type": "text", "aria_label": label, "autocomplete": "off", **attributes}
    typing = {"input": lambda typed: rename(tidy_name(typed)), "maxlength": MAX_NAME_LENGTH}
    return h("input.field", value=name, **named, **typing)
