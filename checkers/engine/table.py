"""The transposition table: what earlier searches found out about positions. Compiled by Cython.

An entry is one integer, and 0 is none. Four entries make a bucket.

    bits  0-15  the score, plus 32768
    bits 16-22  the depth searched
    bits 23-24  the bound (see `scores`)
    bits 25-30  the best move's place in the generator's order, plus 1; 0 for none
    bits 31-33  the age
    bits 34-63  the top of the position's key
"""

from checkers.engine import memory, scores

MAX_BITS = 20


class Table:
    def __init__(self) -> None:
        self.room = bytearray((8 << MAX_BITS) + memory.SPARE_BYTES)
        self.entries = memory.words(self.room)
        self.bucket_mask = (1 << MAX_BITS) - 4
        self.age = 0

    def clear(self, size_bits: int) -> None:
        """Forget everything, and use 2 ** `size_bits` entries from now on."""
        size = 1 << max(2, min(size_bits, MAX_BITS))
        for slot in range(size):
            self.entries[slot] = 0
        self.bucket_mask = size - 4
        self.age = 0

    def grow_older(self) -> None:
        """Mark what is stored so far as the first to be replaced."""
        self.age = (self.age + 1) & 7

    def prefetch(self, key: int) -> None:
        memory.prefetch(self.entries, key & self.bucket_mask)

    def find(self, key: int) -> int:
        bucket = key & self.bucket_mask
        for slot in range(bucket, bucket + 4):
            if (self.entries[slot] ^ key) >> 34 == 0:
                return self.entries[slot]
        return 0

    def store(self, key: int, score: int, depth: int, bound: int, place: int, ply: int) -> None:
        """Keep a result in place of the position's last, or of its bucket's least useful."""
        bucket = key & self.bucket_mask
        victim = bucket
        least_worth = 1000
        for slot in range(bucket, bucket + 4):
            entry = self.entries[slot]
            if (entry ^ key) >> 34 == 0:
                if self.depth(entry) > depth + 5 and (entry >> 31) & 7 == self.age:
                    return
                if place < 0:
                    place = self.place(entry)
                victim = slot
                break
            worth = self.depth(entry) + (128 if (entry >> 31) & 7 == self.age else 0)
            if worth < least_worth:
                least_worth = worth
                victim = slot
        # A win is stored by its distance from here, since the root will change.
        if score > scores.PROVEN:
            score += ply
        elif score < -scores.PROVEN:
            score -= ply
        fields = (score + 32768) | (depth << 16) | (bound << 23) | (min(place + 1, 63) << 25)
        self.entries[victim] = (key >> 34 << 34) | (self.age << 31) | fields

    def score(self, entry: int, ply: int) -> int:
        score = entry & 0xFFFF
        score -= 32768
        if score > scores.PROVEN:
            return score - ply
        return score + ply if score < -scores.PROVEN else score

    def depth(self, entry: int) -> int:
        return (entry >> 16) & 127

    def bound(self, entry: int) -> int:
        return (entry >> 23) & 3

    def place(self, entry: int) -> int:
        """Where the best move stands in the generator's order, or -1."""
        place = (entry >> 25) & 63
        return place - 1

    def settles(self, entry: int, alpha: int, beta: int, depth: int, ply: int) -> bool:
        """Whether the entry's score answers a search of this window and depth."""
        if self.depth(entry) < depth:
            return False
        score = self.score(entry, ply)
        if score >= beta:
            return self.bound(entry) & scores.AT_LEAST != 0
        if score <= alpha:
            return self.bound(entry) & scores.AT_MOST != 0
        return self.bound(entry) == scores.EXACT
