"""Bidirectional LSTM and GRU layers in NumPy, with torch's equations and weight layout.

Sequences lie end to end in one array, so no work is spent on padding.
"""

from collections.abc import Iterator

import numpy as np

from compend.models.store import Model

DIRECTIONS = ("ahead", "back")


class BiRecurrent:
    """The layer `name` of a model. Subclasses give the number of gates and one step."""

    gates: int

    def __init__(self, model: Model, name: str, inputs: int | None) -> None:
        self.units = model.tensor(f"{name}.ahead.weight_hh_l0", None, None).shape[1]
        self.inputs = model.tensor(f"{name}.ahead.weight_ih_l0", None, inputs).shape[1]
        if not (self.units and self.inputs):
            raise model.damaged(f"the layer '{name}' is empty")
        rows = self.gates * self.units
        self._weights = [
            (
                model.tensor(f"{name}.{direction}.weight_ih_l0", rows, self.inputs).T,
                model.tensor(f"{name}.{direction}.bias_ih_l0", rows),
                np.ascontiguousarray(
                    model.tensor(f"{name}.{direction}.weight_hh_l0", rows, self.units).T
                ),
                model.tensor(f"{name}.{direction}.bias_hh_l0", rows),
            )
            for direction in DIRECTIONS
        ]

    def states(self, vectors: np.ndarray, tokens: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """Both directions' state at every token; the input there is `vectors[token]`."""
        states = np.empty((len(tokens), 2, self.units), np.float32)
        for side, (input_weight, input_bias, weight, bias) in enumerate(self._weights):
            # A word's share of the gates is worked out once, however often it occurs.
            from_input = vectors @ input_weight + input_bias
            state = memory = np.zeros((len(lengths), self.units), np.float32)
            for places in _steps(lengths, backwards=bool(side)):
                state, memory = state[: len(places)], memory[: len(places)]
                from_state = state @ weight
                from_state += bias
                state, memory = self._step(from_input[tokens[places]], from_state, memory)
                states[places, side] = state
        return states.reshape(len(tokens), 2 * self.units)

    def _step(
        self, from_input: np.ndarray, from_state: np.ndarray, memory: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        raise NotImplementedError


class BiLSTM(BiRecurrent):
    gates = 4

    def _step(
        self, from_input: np.ndarray, from_state: np.ndarray, memory: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        from_input += from_state
        admit, keep, new, show = from_input.reshape(-1, 4, self.units).swapaxes(0, 1)
        memory = _sigmoid(keep) * memory + _sigmoid(admit) * np.tanh(new)
        return _sigmoid(show) * np.tanh(memory), memory


class BiGRU(BiRecurrent):
    gates = 3

    def _step(
        self, from_input: np.ndarray, from_state: np.ndarray, memory: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        split = 2 * self.units
        gates = _sigmoid(from_input[:, :split] + from_state[:, :split])
        reset, keep = gates[:, : self.units], gates[:, self.units :]
        new = np.tanh(from_input[:, split:] + reset * from_state[:, split:])
        state = new + keep * (memory - new)
        return state, state


def _steps(lengths: np.ndarray, backwards: bool) -> Iterator[np.ndarray]:
    """For each time step, the place of every sequence still running, the longest first."""
    order = np.argsort(-lengths, kind="stable")
    ends = np.cumsum(lengths)[order]
    lengths = lengths[order]
    for step in range(lengths.max(initial=0)):
        running = np.count_nonzero(lengths > step)
        yield ends[:running] - (step + 1 if backwards else lengths[:running] - step)


def _sigmoid(values: np.ndarray) -> np.ndarray:
    # By tanh, which cannot overflow and which NumPy vectorizes.
    result = np.tanh(values * 0.5)
    result += 1
    result *= 0.5
    return result
