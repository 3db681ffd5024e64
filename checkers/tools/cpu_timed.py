"""Sharp on the line protocol, timed by processor time, for matches on a busy machine.

Each answer is the move and the seconds that it took. Run this file with another checkout's Python
to time that checkout's engine.
"""

import argparse
import sys
import time


def main() -> None:
    parser = argparse.ArgumentParser(description="Play as Sharp, by processor time.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-book", action="store_true")
    parser.add_argument("--rules", metavar="NAME", help="default: american")
    arguments = parser.parse_args()
    # Before the import, since not every version of the engine can be handed a clock.
    time.perf_counter = time.process_time
    from checkers.engine import Level
    from checkers.engine.protocol import Responder

    responder = Responder(Level.SHARP, arguments.seed, book=not arguments.no_book)
    if arguments.rules:
        from checkers.rules import parse_rules  # Nor has every version other rules.

        responder.rules = parse_rules(arguments.rules)
    for line in sys.stdin:
        began = time.process_time()
        print(responder.answer(line), f"{time.process_time() - began:.5f}", flush=True)


if __name__ == "__main__":
    main()
