"""The training loop that every network shares: seeds, device, progress and checkpoints."""

import hashlib
import math
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch

from compend.errors import InputError
from compend.models.store import load_model, save_model
from compend.progress import track
from compend.training.run import Run

CHECKPOINT_SECONDS = 30
_WARM_UP, _DECAY = 0.02, 0.5


class Network(torch.nn.Module):
    """A model with its data. Given the same generator, each method does the same again."""

    def fingerprint(self) -> Sequence[np.ndarray]:
        """The data, so that a checkpoint is never resumed on other data."""
        raise NotImplementedError

    def batches(self, epoch: int, rng: np.random.Generator) -> Sequence[np.ndarray]:
        raise NotImplementedError

    def loss(self, batch: np.ndarray, rng: np.random.Generator) -> torch.Tensor:
        raise NotImplementedError

    def held_out(self, rng: np.random.Generator) -> dict[str, float]:
        """Figures on data that training does not see; one of them is `held_out_loss`."""
        raise NotImplementedError

    def learning_rates(self) -> list[dict[str, Any]]:
        """Adam's parameter groups."""
        raise NotImplementedError

    def place(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(next(self.parameters()).device)


def fit(network: Network, run: Run, epochs: int) -> dict[str, float]:
    """Train, or go on from the run's checkpoint. Return the held-out figures before and after."""
    identity = _identity(network, run, epochs)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device)
    optimizer = torch.optim.Adam(network.learning_rates(), fused=True)
    rates = [group["lr"] for group in optimizer.param_groups]

    def plan() -> Iterator[Sequence[np.ndarray]]:
        return (network.batches(epoch, _rng(run, 1, epoch)) for epoch in range(epochs))

    steps = sum(map(len, plan()))
    before = after = _measure(network, run, "before training")
    done = _resume(network, optimizer, run, identity)
    step, saved_at = 0, time.monotonic()
    for epoch, batches in enumerate(plan(), 1):
        network.train()
        last_step = step + len(batches)
        for batch in track(batches, f"Epoch {epoch} of {epochs}"):
            step += 1
            if step <= done:
                continue
            share = min(1, step / steps / _WARM_UP, (steps - step + 1) / steps / _DECAY)
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * share
            rng = _rng(run, 2, step)
            torch.manual_seed(int(rng.integers(2**63)))
            with torch.autocast(device, torch.bfloat16, enabled=_has_bfloat16(device)):
                loss = network.loss(batch, rng)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            is_due = step == last_step or time.monotonic() - saved_at >= CHECKPOINT_SECONDS
            if is_due and step < steps:
                _save_checkpoint(network, optimizer, run, {"identity": identity, "step": step})
                saved_at = time.monotonic()
        if step >= done:
            after = _measure(network, run, f"epoch {epoch} of {epochs}")
    network.cpu()
    return {**after, "held_out_loss_before": before["held_out_loss"]}


def half_precision(module: torch.nn.Module, prefix: str = "") -> dict[str, np.ndarray]:
    """A module's weights as they are stored."""
    return {
        name: tensor.half().numpy() for name, tensor in module.state_dict(prefix=prefix).items()
    }


def _rng(run: Run, *stream: int) -> np.random.Generator:
    # A generator for each step makes a resumed run end with the weights of an unbroken one.
    return np.random.default_rng([run.seed, *stream])


def _has_bfloat16(device: str) -> bool:
    """Whether the hardware has bfloat16 products: several times faster, but slower if emulated."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    can_tell = hasattr(torch.cpu, "get_capabilities")  # older versions of torch cannot
    return can_tell and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _measure(network: Network, run: Run, stage: str) -> dict[str, float]:
    network.eval()
    with torch.no_grad():
        figures = {name: round(value, 4) for name, value in network.held_out(_rng(run, 0)).items()}
    if not all(map(math.isfinite, figures.values())):
        raise InputError(f"{run.output}: training diverged ({stage}); try another --seed")
    run.report_figures(stage, figures)
    return figures


def _identity(network: Network, run: Run, epochs: int) -> str:
    digest = hashlib.sha256(f"{run.command} {run.seed} {epochs}".encode())
    for array in [
        *network.fingerprint(),
        *(value.numpy() for value in network.state_dict().values()),
    ]:
        digest.update(array.tobytes())
    return digest.hexdigest()


def _save_checkpoint(
    network: Network, optimizer: torch.optim.Optimizer, run: Run, card: dict[str, Any]
) -> None:
    tensors = network.state_dict(prefix="network.")
    for index, state in optimizer.state_dict()["state"].items():
        tensors.update({f"optimizer.{index}.{key}": value for key, value in state.items()})
    arrays = {name: tensor.cpu().numpy() for name, tensor in tensors.items()}
    save_model(run.checkpoint, "checkpoint", arrays, card)


def _resume(network: Network, optimizer: torch.optim.Optimizer, run: Run, identity: str) -> int:
    """Load the checkpoint of this very run, if there is one, and return its step."""
    if not run.checkpoint.exists():
        return 0
    saved = load_model(run.checkpoint, "checkpoint")
    if saved.card.get("identity") != identity:
        raise InputError(
            f"{run.checkpoint}: is from a run with other data or options; repeat that command, "
            "or delete the file to start afresh"
        )

    def stored(name: str, shape: Sequence[int]) -> torch.Tensor:
        return torch.tensor(saved.tensor(name, *shape))

    weights = network.state_dict().items()
    network.load_state_dict({name: stored(f"network.{name}", old.shape) for name, old in weights})
    parameters = [weight for group in optimizer.param_groups for weight in group["params"]]
    state = {
        index: {
            key: stored(f"optimizer.{index}.{key}", () if key == "step" else weight.shape)
            for key in ("step", "exp_avg", "exp_avg_sq")
        }
        for index, weight in enumerate(parameters)
    }
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    step: int = saved.entry("step", int)
    run.report(f"going on from {run.checkpoint.name}, after step {step}")
    return step
