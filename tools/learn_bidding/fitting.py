"""Fits the model's parts with scikit-learn."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPRegressor

from five_hundred.engine.bids import TRICKS
from five_hundred.players.calls.forecasts import FEWEST_TRICKS
from five_hundred.players.calls.model import Rows

Array = NDArray[np.float64]
RESULTS = np.arange(FEWEST_TRICKS, TRICKS + 1)


@dataclass(frozen=True)
class QuickNetwork:
    """The same as a `Network` of its `layers`, but run by NumPy."""

    weights: list[Array]
    biases: list[Array]

    def __call__(self, rows: Rows) -> list[float]:
        if not len(rows):
            return []
        values = np.asarray(rows, dtype=float)
        for weights, bias in zip(self.weights[:-1], self.biases, strict=False):
            values = np.maximum(0, values @ weights + bias)
        return list((values @ self.weights[-1] + self.biases[-1])[:, 0].tolist())

    @property
    def layers(self) -> list[list[list[float]]]:
        pairs = zip(self.weights, self.biases, strict=True)
        return [np.vstack([weights, bias]).T.round(3).tolist() for weights, bias in pairs]


def fit_network(rows: Array, targets: Array, sizes: tuple[int, ...], decay: float) -> QuickNetwork:
    """Fits by least squares. It ends on small steps, which settle the weights."""
    middle = targets.mean()
    network = MLPRegressor(hidden_layer_sizes=sizes, alpha=decay, batch_size=256, random_state=0)
    passes = min(100, max(4, 3_000_000 // len(rows)))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for step, share in ((0.004, 1), (0.001, 2), (0.0002, 4)):
            network.set_params(learning_rate_init=step, max_iter=passes // share, warm_start=True)
            network.set_params(n_iter_no_change=1000)
            network.fit(rows, targets - middle)
    return QuickNetwork(
        network.coefs_, [*network.intercepts_[:-1], network.intercepts_[-1] + middle]
    )


def fit_spread(means: Array, tricks: NDArray[np.int_]) -> list[list[float]]:
    """For each number of tricks, a base and a slope that give its log odds from a mean."""
    # One case of each result, so that a small sample lacks none.
    means = np.concatenate([means, RESULTS])
    tricks = np.concatenate([np.maximum(tricks, FEWEST_TRICKS), RESULTS])
    fitted = LogisticRegression(C=100, max_iter=500).fit((means - 7)[:, None], tricks)
    slopes = fitted.coef_[:, 0]
    return list(np.column_stack([fitted.intercept_ - 7 * slopes, slopes]).round(3).tolist())


def fit_preference(differences: Any) -> Array:
    """Weights that score real hands above altered ones, from a sparse row of each difference."""
    signs = np.resize([1, -1], differences.shape[0])
    logistic = LogisticRegression(fit_intercept=False, C=0.3, max_iter=400)
    return np.asarray(logistic.fit(differences.multiply(signs[:, None]).tocsr(), signs).coef_[0])
