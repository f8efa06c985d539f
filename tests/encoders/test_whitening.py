import numpy as np

from compend.encoders.whitening import Whitening


def test_whitening_centres_and_evens_out_the_directions():
    corners = np.array([[3, 1], [3, -1], [-3, 1], [-3, -1]], np.float32)
    vectors = np.tile(corners + 7, (10, 1))
    # The variances are 9 and 1, and a tenth of their mean is added to each.
    expected = 2 * corners / np.sqrt([9.5, 1.5])
    np.testing.assert_allclose(Whitening.fit(vectors, 2)(vectors[:4]), expected, rtol=1e-3)


def test_equal_vectors_give_a_finite_map():
    assert np.isfinite(Whitening.fit(np.ones((1, 3), np.float32)).matrix).all()
