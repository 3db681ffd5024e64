"""Where a result stands in the field of computer players."""

from bisect import bisect_left

from checkers.app.ui.tree import Node, h
from checkers.daily.benchmarks import Benchmark
from checkers.daily.scoring import TryResult

# Each band's label, and the worst result in it.
_BANDS = {
    "Won in under 30": "w29",
    "Won in 30–39": "w39",
    "Won in 40–59": "w59",
    "Won in 60+": "w9999",
    "Drew": "d0",
    "Lost, took 9–11": "l9",
    "Lost, took 6–8": "l6",
    "Lost, took 0–5": "l0",
}
_WORST_RANKS = [TryResult.from_brief(brief).rank for brief in _BANDS.values()]


def field_chart(benchmark: Benchmark, result: TryResult) -> Node:
    bands = [bisect_left(_WORST_RANKS, each.rank) for each in benchmark.field]
    counts = [bands.count(band) for band in range(len(_BANDS))]
    yours = bisect_left(_WORST_RANKS, result.rank)
    rows = (
        h(
            "tr",
            h("th", label, scope="row"),
            h(
                "td",
                h("span.bar", style=f"--share:{count / max(counts):.2f}"),
                h("span", str(count)),
                band == yours and h("b.turn", "You"),
            ),
            class_="yours" if band == yours else None,
        )
        for band, (label, count) in enumerate(zip(_BANDS, counts, strict=True))
    )
    return h(
        "section.part.field-chart",
        h("h2", f"Against {len(benchmark.field)} computer players"),
        h("table", h("tbody", rows), aria_label="How many computer players had each result"),
        h(
            "p.muted",
            "They are programs, not people. From beginner to strong, each of them played this"
            " same challenge.",
        ),
    )
