"""Renders the home-screen icons from web/icons/icon.svg: `python -m checkers.site.icons`."""

from playwright.sync_api import sync_playwright

from checkers.site.browser import launch
from checkers.site.toolchain import WEB

# Each has its size, its corner radius, and how much of it the piece fills. Systems cut their own
# shape from the last two, and a maskable icon is safe only within its middle 80%.
_ICONS = {
    "icon-192": (192, 22, 78),
    "icon-512": (512, 22, 78),
    "apple-180": (180, 0, 74),
    "maskable-512": (512, 0, 62),
}
_PAGE = """<body style="margin:0"><div style="height:100vh; display:grid; place-items:center;
border-radius:{radius}%; background:repeating-conic-gradient(#1d6b4f 0 25%, #27805f 0 50%)">
<div style="width:{fill}%; height:{fill}%">{art}</div></div>"""


def main() -> None:
    folder = WEB / "icons"
    art = (folder / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, radius, fill) in _ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(_PAGE.format(radius=radius, fill=fill, art=art))
            page.screenshot(path=folder / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
