from hypothesis import given, settings
from hypothesis import strategies as st

from compend.evaluation.lcs import Subsequences


def positions_by_table(reference, summary):
    table = [[0] * (len(summary) + 1) for _ in range(len(reference) + 1)]
    for i, left in enumerate(reference, 1):
        for j, right in enumerate(summary, 1):
            skip = max(table[i - 1][j], table[i][j - 1])
            table[i][j] = table[i - 1][j - 1] + 1 if left == right else skip
    i, j = len(reference), len(summary)
    while i and j:
        if reference[i - 1] == summary[j - 1]:
            i, j = i - 1, j - 1
            yield i
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1


@settings(max_examples=300)
@given(st.text("abcde", max_size=80), st.text("abcdf", max_size=80))
def test_bits_trace_the_same_path_as_the_table(reference, summary):
    found = Subsequences(summary).shared_positions(reference)
    assert list(found) == list(positions_by_table(reference, summary))
