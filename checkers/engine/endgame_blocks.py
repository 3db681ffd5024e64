"""The compressed blocks of the five- and six-piece databases, and their cache. Compiled by Cython.

The strong side is the one with more pieces, or else the mover. In a block, three of its pieces take
every place, in the order of the index, and the rest stand still. A position's value is 0, 1 or 2.
It is arithmetic-coded, with odds that depend on the values before it that are one step away.

Positions in which a capture is due are left out, since they cost the most and are quickly played
out. In a slice of results, so are those in which the other side threatens one.
"""

from checkers.engine import endgame_format as form
from checkers.engine import memory
from checkers.engine.endgame_index import EndgameIndex, placement_count
from checkers.rules import bits
from checkers.rules.movegen import MoveStack

# The neighbors: which of the three pieces, kings first, and how many bits lower it stands.
_SHIFTS = ((0, 1), (0, 4), (1, 1), (1, 4), (1, 5), (2, 4), (2, 5))
_BLOCKS_PER_MARK = 32
_CACHE_BITS = 23
# The cache has a slot for each 128 bytes.
_SLOT_BITS = 7


def block_count(material: tuple[int, int, int, int]) -> int:
    strong, weak = sorted((material[:2], material[2:]), key=sum, reverse=True)
    return placement_count(*weak) * (32 if sum(strong) == 4 else 1)


def chance(code: int) -> int:
    """What a byte of a model stands for, in 65,536ths: a tiny float, so the same everywhere."""
    if code >= 120:
        return 65536 - chance(max(239 - code, 0))
    return ((8 + (code & 7)) << (code >> 3)) >> 3


class Slice:
    """A slice's blocks, read in place from `start` in a file's payload up to `end`.

    The low bytes of the blocks' sizes come first, then the high bytes, and then the blocks.
    Raises `ValueError` if they do not fit.
    """

    def __init__(
        self, payload: bytearray, model: int, start: int, blocks: int, calm_only: bool
    ) -> None:
        if model + form.MODEL_BYTES > start or start + 2 * blocks > len(payload):
            raise ValueError("a slice is cut short")
        self.payload = payload
        self.data = payload
        self.model = model
        self.start = start
        self.blocks = blocks
        self.calm_only = calm_only
        self.serial = 0
        # Where every 32nd block begins. Compiled, this fills a C array.
        self.marks = [0 for _ in range(896)]
        self.end = start + 2 * blocks
        for block in range(blocks):
            if block % _BLOCKS_PER_MARK == 0:
                self.marks[block // _BLOCKS_PER_MARK] = self.end
            self.end += max(self.size(block) - form.SIZE_BIAS, 0)
        if self.end > len(payload):
            raise ValueError("a slice is cut short")

    def size(self, block: int) -> int:
        return self.data[self.start + block] | self.data[self.start + self.blocks + block] << 8

    def offset(self, block: int) -> int:
        offset = self.marks[block // _BLOCKS_PER_MARK]
        for before in range(block - block % _BLOCKS_PER_MARK, block):
            offset += max(self.size(before) - form.SIZE_BIAS, 0)
        return offset


class Walk:
    """Goes through the positions of a block, as the packer and the unpacker both must."""

    def __init__(self) -> None:
        self.index = EndgameIndex()
        self.stack = MoveStack()
        # By the `placement` of three black pieces. Compiled, these fill C arrays.
        self.pieces = [0 for _ in range(form.PLACEMENTS)]
        self.kings = [0 for _ in range(form.PLACEMENTS)]
        self.distances = [0 for _ in range(form.PLACEMENTS * form.NEIGHBORS)]
        self.values = [0 for _ in range(form.LONGEST_BLOCK)]
        self._place_pieces(0, 0, 0)

    def find(self, mover: int, other: int, kings: int, black: bool) -> int:
        """Set `block` to the position's, and return its place in it."""
        self.strong_moves = bits.count(mover) >= bits.count(other)
        strong = mover if self.strong_moves else other
        self.weak = other if self.strong_moves else mover
        if black != self.strong_moves:
            strong, self.weak, kings = _turned(strong), _turned(self.weak), _turned(kings)
        self.block = self.index.place(self.weak, kings, False)
        self.leader = 0
        if bits.count(strong) == 4:
            # The fourth piece stands still: the foremost man, or else the foremost king.
            self.leader = strong & ~kings or strong
            while self.leader & (self.leader - 1):
                self.leader &= self.leader - 1
            self.block = self.block * 32 + self.index.rank(self.leader, True)
        self.free = strong ^ self.leader
        self.free_men = bits.count(self.free & ~kings)
        self.still_kings = kings & ~self.free
        return self.index.place(self.free, kings, True)

    def begin(self, calm_only: bool) -> int:
        """Start on the block that `find` found, and return its length."""
        self.calm_only = calm_only
        self.first = self.index.first[3 * 8 + self.free_men]
        square = self.index.rank(self.leader, True)
        if self.leader & self.still_kings:
            return self.index.choose[3 * 64 + square]
        men = self.index.choose[self.free_men * 64 + (square if self.leader else 28)]
        return men * self.index.choose[(3 - self.free_men) * 64 + 32]

    def holds(self, place: int) -> bool:
        """Whether the block stores this position. If so, the caller must fill in `values`."""
        self.values[place] = form.LEFT_OUT
        free = self.pieces[self.first + place]
        if not free or free & (self.weak | self.leader):
            return False
        strong = free | self.leader
        kings = self.kings[self.first + place] | self.still_kings
        if (self.calm_only or self.strong_moves) and self.stack.jumpers(
            strong, self.weak, kings, True
        ):
            return False
        if self.strong_moves and not self.calm_only:
            return True
        return not self.stack.jumpers(self.weak, strong, kings, False)

    def context(self, place: int, last: int) -> int:
        """Where a model has the odds of a position, given the `last` value that was stored."""
        context = last
        row = (self.first + place) * form.NEIGHBORS
        for neighbor in range(form.NEIGHBORS):
            context = context * 4 + self.values[place - self.distances[row + neighbor]]
        return 2 * context

    def _place_pieces(self, pieces: int, kings: int, lowest: int) -> None:
        if bits.count(pieces) == 3:
            self._note_neighbors(pieces, kings)
            return
        for index in range(lowest, 35):
            square = bits.single(index) & bits.BOARD
            if square:
                self._place_pieces(pieces | square, kings | square, index + 1)
            if square & ~bits.BLACK_CROWNS:
                self._place_pieces(pieces | square, kings, index + 1)

    def _note_neighbors(self, pieces: int, kings: int) -> None:
        number = self.index.placement(pieces, kings, True)
        self.pieces[number] = pieces
        self.kings[number] = kings
        for neighbor in range(form.NEIGHBORS):
            order, shift = _SHIFTS[neighbor]
            rest = kings if order < bits.count(kings) else pieces ^ kings
            for _ in range(order if order < bits.count(kings) else order - bits.count(kings)):
                rest &= rest - 1
            origin = bits.single(bits.lowest(rest))
            target = (origin >> shift) & bits.BOARD & ~pieces
            moved_kings = kings ^ origin ^ target if kings & origin else kings
            if target:
                moved = self.index.placement(pieces ^ origin ^ target, moved_kings, True)
                self.distances[number * form.NEIGHBORS + neighbor] = number - moved


def _turned(squares: int) -> int:
    turned = 0
    while squares:
        turned |= bits.single(34 - bits.lowest(squares))
        squares &= squares - 1
    return turned


class Blocks:
    """Looks values up. The blocks unpacked most recently are kept as runs, in a ring of fixed size.

    A run is two bytes: its first place, times four, plus its value.
    """

    def __init__(self) -> None:
        self.walk = Walk()
        self.chances = [chance(code) for code in range(256)]
        self.unpacked = 0
        self.slices = 0
        self.renew_cache(_CACHE_BITS)

    def renew_cache(self, size_bits: int) -> None:
        """Start on an empty ring of 2 ** `size_bits` bytes."""
        self.cache = bytearray(1 << size_bits)
        self.ring = self.cache
        self.ring_mask = (1 << size_bits) - 1
        self.written = 0
        # Two words for a hash of each block: its key and count of runs, then where they begin.
        self.slot_mask = self.ring_mask >> _SLOT_BITS
        self.room = bytearray(16 * (self.slot_mask + 1) + memory.SPARE_BYTES)
        self.slots = memory.words(self.room)

    def admit(self, part: Slice) -> None:
        """Give a slice the number by which the cache knows its blocks."""
        self.slices += 1
        part.serial = self.slices

    def value(
        self, part: Slice, mover: int, other: int, kings: int, black: bool, unpack: bool
    ) -> int:
        """The value of a position that `part` stores, or -1 if that needs leave to `unpack`."""
        place = self.walk.find(mover, other, kings, black)
        size = part.size(self.walk.block)
        if size < form.SIZE_BIAS:
            return size
        key = part.serial << 15 | self.walk.block
        slot = 2 * ((part.serial * 40503 + self.walk.block) & self.slot_mask)
        start = self.slots[slot + 1]
        if self.slots[slot] >> 16 != key or self.written - start > self.ring_mask + 1:
            if not unpack:
                return -1
            start = self.slots[slot + 1] = self.written
            self._unpack(part)
            self.slots[slot] = key << 16 | (self.written - start) >> 1
        runs = self.slots[slot] & 0xFFFF
        while runs > 1:
            half = runs >> 1
            start += 2 * half if self._run(start + 2 * half) >> 2 <= place else 0
            runs -= half
        return self._run(start) & 3

    def _run(self, at: int) -> int:
        at &= self.ring_mask
        return self.ring[at] | self.ring[at + 1] << 8

    def _add_run(self, place: int, value: int) -> None:
        at = self.written & self.ring_mask
        self.ring[at] = (place << 2 | value) & 255
        self.ring[at + 1] = place >> 6
        self.written += 2

    def _unpack(self, part: Slice) -> None:
        walk = self.walk
        self.unpacked += 1
        self.next_byte = part.offset(walk.block)
        self.last_byte = self.next_byte + part.size(walk.block) - form.SIZE_BIAS
        self.width = 1
        self.code = 0
        last = 0
        self._add_run(0, last)
        for place in range(walk.begin(part.calm_only)):
            if walk.holds(place):
                odds = part.model + walk.context(place, last)
                if self._bit(part, odds):
                    last = (last + 1 + self._bit(part, odds + 1)) % 3
                    self._add_run(place, last)
                walk.values[place] = last

    def _bit(self, part: Slice, odds: int) -> bool:
        """The next bit of a range coder. A 1 has the top of the range. A block ends in zeros."""
        while self.width < form.NARROWEST_RANGE:
            byte = part.data[self.next_byte] if self.next_byte < self.last_byte else 0
            self.next_byte += 1
            self.code = self.code << 8 | byte
            self.width <<= 8
        zeros = self.width - (self.width >> 16) * self.chances[part.data[odds]]
        if self.code < zeros:
            self.width = zeros
            return False
        self.code -= zeros
        self.width -= zeros
        return True
