"""The file that holds what the network has learnt: a line of JSON, and then arrays of numbers."""

import json
from array import array
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

SHIPPED = Path(__file__).with_name("weights.bin")


@dataclass(frozen=True)
class StageWeights:
    """What `Layers` is made from. A weight is one signed byte."""

    sizes: list[int]
    weights: "array[int]"
    scales: "array[int]"
    biases: "array[int]"


def write_weights(path: Path, stages: list[StageWeights]) -> None:
    heading = json.dumps({"sizes": [stage.sizes for stage in stages]})
    numbers = (part for stage in stages for part in (stage.weights, stage.scales, stage.biases))
    path.write_bytes(f"{heading}\n".encode() + b"".join(part.tobytes() for part in numbers))


def read_weights(path: Path = SHIPPED) -> list[StageWeights]:
    """Each stage's, in the order of their codes."""
    with path.open("rb") as file:

        def read(kind: str, count: int) -> "array[int]":
            numbers = array(kind)
            numbers.fromfile(file, count)
            return numbers

        stages = []
        for sizes in json.loads(file.readline())["sizes"]:
            weights = read("b", sum(a * b for a, b in pairwise(sizes)))
            units = sum(sizes[1:])
            stages.append(StageWeights(sizes, weights, read("q", units), read("q", units)))
    return stages
