import numpy as np
import pytest
from scipy import stats

from compend.evaluation.significance import confidence_intervals, paired_p_values


def test_interval_is_near_the_normal_one_and_the_same_each_time():
    scores = np.random.default_rng(1).normal([0.4, 0.1], [0.05, 0.02], size=(300, 2))
    half_width = 1.96 * scores.std(axis=0) / np.sqrt(300)
    low, high = confidence_intervals(scores)
    assert low == pytest.approx(scores.mean(axis=0) - half_width, abs=3e-4)
    assert high == pytest.approx(scores.mean(axis=0) + half_width, abs=3e-4)
    assert np.array_equal(confidence_intervals(scores), [low, high])


def test_p_value_is_near_that_of_the_exact_permutation_test():
    random = np.random.default_rng(2)
    baseline = random.random((10, 1))
    scores = baseline + random.normal(0.02, 0.04, size=(10, 1))
    exact = stats.permutation_test(
        ((scores - baseline).ravel(),), np.mean, permutation_type="samples"
    ).pvalue
    assert 0.02 < exact < 0.5
    assert paired_p_values(scores, baseline) == pytest.approx([exact], abs=0.015)


def test_pairing_finds_a_small_steady_gain_and_none_between_equals():
    baseline = np.random.default_rng(3).random((50, 2))
    gain, same = paired_p_values(baseline + np.array([0.001, 0]), baseline)
    assert gain < 0.001
    assert same == 1


def test_one_cluster_proves_nothing():
    assert paired_p_values(np.array([[0.9]]), np.array([[0.1]])) == [1]
    assert confidence_intervals(np.array([[0.9]])).tolist() == [[0.9], [0.9]]
