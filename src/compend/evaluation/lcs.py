"""Longest common subsequences by bit-parallel rows (Hyyrö 2004), traced back as ROUGE does."""

from collections.abc import Iterator, Sequence


class Subsequences:
    """Finds what other token sequences share, in order, with this one."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._all_columns = (1 << len(tokens)) - 1
        self._columns: dict[str, int] = {}
        for position, token in enumerate(tokens):
            self._columns[token] = self._columns.get(token, 0) | 1 << position

    def shared_positions(self, other: Sequence[str]) -> Iterator[int]:
        """The positions in `other` of one longest common subsequence, last first.

        Several may be as long, and ROUGE-L's score depends on which: a match is taken at once,
        and a tie drops a token of `other`.
        """
        # A row of the usual table has a zero bit at each column where the length grows.
        row = self._all_columns
        steps = []
        for position, token in enumerate(other):
            if matches := self._columns.get(token):
                carried = row & matches
                above, row = row, ((row + carried) | (row - carried)) & self._all_columns
                steps.append((position, matches, above, row))
        remaining = self._all_columns
        for position, matches, above, row in reversed(steps):
            if not remaining:
                return
            column = (matches & remaining).bit_length()
            grew = (row & remaining).bit_count() < (above & remaining).bit_count()
            if grew or column == remaining.bit_length():
                yield position
                remaining = (1 << column - 1) - 1
