"""Trains one of the hints' networks by self-play, on one core, and replaces its file in the package.

python training/train.py --draw 3 --minutes 30
"""

import copy
import gc
import random
import time
from array import array
from pathlib import Path
from typing import Annotated

import numpy as np
import selfplay
import torch
import typer
from scipy.sparse import csr_matrix

from tutor.search.advisor.planner import Planner
from tutor.search.core import bits
from tutor.search.network import weight_files
from tutor.search.network.features import ROWS
from tutor.search.network.inference import SCALE, SIZES, Network
from tutor.search.network.shape import HEADS, NARROW, SLOTS, WIDTH

ROUND = 8192  # new examples between two updates of the player
BATCH, BATCHES = 1024, 11  # each example is seen little more than once: a second time already overfits
REMEMBERED = 1_000_000
FIRST_RATE, LAST_RATE = 1.2e-3, 1.5e-4
LIMITED_REDEALS = (2,) * 12 + (0, 1, 3, 5)  # mostly the usual three passes


class Model(torch.nn.Module):
    """`Network` in floating point."""

    def __init__(self, weights: "array[int] | None") -> None:
        super().__init__()
        if weights is None:
            spreads = (0.01, 0.15, 0.0, 0.2)
            parts = [torch.randn(size) * spread for size, spread in zip(SIZES, spreads, strict=True)]
        else:
            parts = list((torch.tensor(weights) / SCALE).split(list(SIZES)))
        self.rows = torch.nn.Parameter(parts[0].view(ROWS, WIDTH).clone())
        self.second = torch.nn.Parameter(parts[1].view(HEADS * NARROW, WIDTH).clone())
        self.biases, self.output = (torch.nn.Parameter(part.clone()) for part in parts[2:])

    def forward(self, sums: torch.Tensor, heads: torch.Tensor) -> torch.Tensor:
        terms = torch.relu(torch.relu(sums) @ self.second.T + self.biases) * self.output
        return terms.view(-1, HEADS, NARROW).sum(2).gather(1, heads[:, None])[:, 0]

    def weights(self, used: np.ndarray) -> "array[int]":
        """Rows that no game has used are zero, which keeps the file small."""
        rows = self.rows * torch.from_numpy(used)[:, None]
        flat = torch.cat([part.detach().flatten() for part in (rows, self.second, self.biases, self.output)])
        return array("h", (flat * SCALE).round().to(torch.int16).numpy().tobytes())


class ExampleBuffer:
    """The latest examples."""

    def __init__(self) -> None:
        self.rows = np.zeros((REMEMBERED, SLOTS), np.uint16)
        self.heads, self.chances = np.zeros(REMEMBERED, np.int64), np.zeros(REMEMBERED, np.float32)
        self.uses = np.zeros(ROWS, np.int64)
        self.count = 0

    def add(self, examples: list[selfplay.Example]) -> None:
        at = np.arange(self.count, self.count + len(examples)) % REMEMBERED
        rows, self.heads[at], self.chances[at] = zip(*examples, strict=True)
        flat = np.frombuffer(b"".join(rows), np.uint16)
        self.rows[at] = flat.reshape(-1, SLOTS)
        self.uses[1:] += np.bincount(flat, minlength=ROWS)[1:]
        self.count += len(examples)

    def batch(self, rng: np.random.Generator) -> tuple[csr_matrix, torch.Tensor, torch.Tensor]:
        recent = min(REMEMBERED, self.count // 5 + ROUND, self.count)
        at = (self.count - 1 - rng.integers(recent, size=BATCH)) % REMEMBERED
        rows = self.rows[at]
        on = rows > 0
        starts = np.concatenate([[0], on.sum(1).cumsum()])
        inputs = csr_matrix((np.ones(starts[-1], np.float32), rows[on], starts), shape=(BATCH, ROWS))
        return inputs, torch.from_numpy(self.heads[at]), torch.from_numpy(self.chances[at])


def learn(
    model: Model, optimiser: torch.optim.Optimizer, buffer: ExampleBuffer, rng: np.random.Generator
) -> None:
    inputs, heads, chances = buffer.batch(rng)
    # SciPy does the sparse layer, both ways, several times as fast as an EmbeddingBag.
    sums = torch.from_numpy(inputs @ model.rows.detach().numpy()).requires_grad_()
    optimiser.zero_grad()
    torch.nn.functional.binary_cross_entropy_with_logits(model(sums, heads), chances).backward()
    model.rows.grad = torch.from_numpy(inputs.T @ sums.grad.numpy())
    optimiser.step()


def main(
    draw: int = 3,
    limited: Annotated[bool, typer.Option(help="The network for limited passes.")] = False,
    minutes: float = 30,
    start: Annotated[
        str | None, typer.Option(help="A network to go on from, such as draw3-unlimited.")
    ] = None,
    seed: int = 0,
) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    gc.freeze()
    gc.set_threshold(20_000, 5, 1000)
    model = Model(weight_files.read(start) if start else None)
    player = copy.deepcopy(model)  # a running average of the model, which has less noise
    # The large eps keeps rare rows from leaping at each of their examples.
    optimiser = torch.optim.AdamW(model.parameters(), eps=3e-5, weight_decay=0.1, fused=True)
    target: Path = weight_files.FOLDER / f"{weight_files.name_for(draw, limited)}.bin"
    buffer, deals, batches = ExampleBuffer(), random.Random(f"train {seed}"), np.random.default_rng(seed)
    results: list[float] = []
    started, reported, games = time.monotonic(), 0, 0
    while (spent := (time.monotonic() - started) / 60) < minutes:
        planner, examples = Planner(Network(player.weights(np.arange(ROWS) > 0))), []
        while len(examples) < ROUND:
            redeals = deals.choice(LIMITED_REDEALS) if limited else bits.UNLIMITED
            results.append(selfplay.play(planner, draw, redeals, deals, examples))
        buffer.add(examples)
        optimiser.param_groups[0]["lr"] = FIRST_RATE + (LAST_RATE - FIRST_RATE) * spent / minutes
        for _ in range(BATCHES):
            learn(model, optimiser, buffer, batches)
        for average, latest in zip(player.parameters(), model.parameters(), strict=True):
            average.data.lerp_(latest.data, 0.03)
        if spent >= reported + 2:
            reported, games = int(spent), games + len(results)
            print(f"{reported} min, {games} games, {np.mean(results):.1%} of the latest won", flush=True)
            results.clear()
    target.write_bytes(weight_files.packed(player.weights(buffer.uses >= 20)))
    print(f"{games + len(results)} games; wrote {target}")


if __name__ == "__main__":
    typer.run(main)
