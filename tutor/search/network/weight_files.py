"""The files that hold the networks: one for each kind of stock."""

import sys
import zlib
from array import array
from pathlib import Path

FOLDER = Path(__file__).with_name("weights")


def name_for(draw: int, limited: bool) -> str:
    return f"draw{draw}-{'limited' if limited else 'unlimited'}"


def read(name: str) -> "array[int]":
    """A file is the low bytes of all 16-bit weights and then their high bytes, which compress well apart."""
    planes = zlib.decompress((FOLDER / f"{name}.bin").read_bytes())
    half = len(planes) // 2
    data = bytearray(len(planes))
    data[::2], data[1::2] = planes[:half], planes[half:]
    weights = array("h", data)
    if sys.byteorder == "big":
        weights.byteswap()
    return weights


def packed(weights: "array[int]") -> bytes:
    return zlib.compress(bytes(w & 255 for w in weights) + bytes(w >> 8 & 255 for w in weights), 9)
