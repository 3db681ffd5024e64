"""Sharp on the line protocol, timed by processor time, for matches on a busy machine.

Each answer is the move and the seconds that it took. Run this file with another checkout's Python
to time that checkout's engine, provided that its `Responder` takes `rules` and its command line
has `add_rules_option`.
"""

import argparse
import sys
import time

from checkers.cli.plumbing import add_rules_option


def main() -> None:
    parser = argparse.ArgumentParser(description="Play as Sharp, by processor time.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-book", action="store_true")
    add_rules_option(parser)
    arguments = parser.parse_args()
    # Before the import, which is when the engine takes its clock.
    time.perf_counter = time.process_time
    from checkers.engine import Level
    from checkers.engine.protocol import Responder

    book, rules = not arguments.no_book, arguments.rules
    responder = Responder(Level.SHARP, arguments.seed, book=book, rules=rules)
    for line in sys.stdin:
        began = time.process_time()
        print(responder.answer(line), f"{time.process_time() - began:.5f}", flush=True)


if __name__ == "__main__":
    main()
