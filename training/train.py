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

import first_layer
import numpy as np
import selfplay
import torch
import typer

from tutor.search.core import bits, weight_files
from tutor.search.core.constants import HEADS, NARROW, SLOTS, WIDTH
from tutor.search.core.features import ROWS
from tutor.search.core.network import SCALE, SIZES, Network
from tutor.search.core.planner import Planner

ROUND, BATCH = 32768, 2048  # examples between two updates of the player, and between two of the model
LAST_RATE = 2e-5
AVERAGING = 0.15  # how far the player moves towards the model in a round
LIMITED_REDEALS = {1: (0, 0, 1, 2, 2, 2, 3, 5), 3: (2,) * 28 + (0, 1, 3, 5)}  # by draw: mostly the usual ones
HOUSE_RULES = ((False, False), (True, True), (False, True))  # take-backs and whole runs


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
        self.rows.data[0] = 0
        self.rows.grad = torch.zeros(ROWS, WIDTH)
        self.second = torch.nn.Parameter(parts[1].view(HEADS * NARROW, WIDTH).clone())
        self.biases, self.output = (torch.nn.Parameter(part.clone()) for part in parts[2:])

    def forward(self, sums: torch.Tensor, heads: torch.Tensor) -> torch.Tensor:
        terms = torch.relu(torch.relu(sums) @ self.second.T + self.biases) * self.output
        return terms.view(-1, HEADS, NARROW).sum(2).gather(1, heads[:, None])[:, 0]

    def weights(self) -> "array[int]":
        flat = torch.cat([part.detach().flatten() for part in self.parameters()])
        return array("h", flat.mul_(SCALE).round_().to(torch.int16).numpy().tobytes())


def learn(model: Model, optimiser: torch.optim.Optimizer, examples: list[selfplay.Example]) -> None:
    """Each example is seen once: a second time already overfits."""
    inputs, redeals, targets = zip(*examples, strict=True)
    rows = np.frombuffer(b"".join(inputs), np.uint16).reshape(-1, SLOTS)
    heads, chances = torch.tensor(redeals).clamp(max=HEADS - 1), torch.tensor(targets)
    for batch in torch.randperm(len(rows)).tensor_split(ROUND // BATCH):
        switched_on, sums = rows[batch.numpy()], torch.empty(len(batch), WIDTH)
        first_layer.add_up(model.rows.detach().numpy(), switched_on, sums.numpy())
        optimiser.zero_grad(set_to_none=False)
        values = model(sums.requires_grad_(), heads[batch])
        torch.nn.functional.binary_cross_entropy_with_logits(values, chances[batch]).backward()
        first_layer.spread(sums.grad.numpy(), switched_on, model.rows.grad.numpy())
        optimiser.step()


def main(
    draw: int = 3,
    limited: Annotated[bool, typer.Option(help="The network for limited passes.")] = False,
    house: Annotated[bool, typer.Option(help="The network for the house rules.")] = False,
    minutes: float = 30,
    start: Annotated[
        str | None, typer.Option(help="A network to go on from, such as draw3-unlimited.")
    ] = None,
    rate: Annotated[float, typer.Option(help="The learning rate at the start.")] = 6e-4,
    seed: int = 0,
) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    gc.disable()  # self-play leaves no cycles
    model = Model(weight_files.read(start) if start else None)
    player = copy.deepcopy(model)  # a running average of the model, which has less noise
    # The large eps keeps rare rows from leaping at each of their examples.
    optimiser = torch.optim.AdamW(model.parameters(), eps=1e-5, weight_decay=0.03, fused=True)
    target: Path = weight_files.FOLDER / f"{weight_files.name_for(draw, limited, house)}.bin"
    rng = random.Random(f"train {seed}")
    started, reported, games = time.process_time(), 0, 0
    while (spent := (time.process_time() - started) / 60) < minutes:
        playing = selfplay.SelfPlay(Planner(Network(player.weights())), draw, rng)
        while len(playing.examples) < ROUND:
            redeals = rng.choice(LIMITED_REDEALS[draw]) if limited else bits.UNLIMITED
            playing.play(redeals, *(rng.choice(HOUSE_RULES) if house else (True, False)))
            games += 1
        optimiser.param_groups[0]["lr"] = rate + (LAST_RATE - rate) * spent / minutes
        learn(model, optimiser, playing.examples)
        for average, latest in zip(player.parameters(), model.parameters(), strict=True):
            average.data.lerp_(latest.data, AVERAGING)
        if spent >= reported + 2:
            reported = int(spent)
            target.write_bytes(weight_files.packed(player.weights()))
            print(f"{reported} min, {games:,} games", flush=True)
    target.write_bytes(weight_files.packed(player.weights()))
    print(f"{games:,} games; wrote {target}")


if __name__ == "__main__":
    typer.run(main)
