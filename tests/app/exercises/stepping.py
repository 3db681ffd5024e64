"""Stepping through an explanation, as a reader would."""


def steps_of(driver):
    """Yields the driver at each step, and leaves it at the last."""
    yield driver
    while forward := [each for _, each in driver.controls("click") if each.get("key") == "step"]:
        yield driver.send("act", id=forward[0]["data-click"])


def to_the_last_step(driver):
    return list(steps_of(driver))[-1]
