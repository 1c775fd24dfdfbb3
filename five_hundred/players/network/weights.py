"""The file that holds what the network has learnt: a line of JSON, and then arrays of numbers."""

import json
from array import array
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

SHIPPED = Path(__file__).with_name("weights.bin")


@dataclass(frozen=True, eq=False)
class StageWeights:
    """`sizes` has the inputs, each hidden layer's units, and the outputs.

    `weights` has each layer's in turn: by input for a hidden layer, so that an input of nought is
    skipped, and by output for the last, so that only the choices are scored. Each is stored as one
    signed byte. A unit's sum is multiplied by its scale, and then has its bias added.
    """

    sizes: list[int]
    weights: "array[int]"
    scales: "array[int]"
    biases: "array[int]"


def write_weights(path: Path, stages: list[StageWeights]) -> None:
    heading = json.dumps({"sizes": [stage.sizes for stage in stages]})
    numbers = (part for s in stages for part in (array("b", s.weights), s.scales, s.biases))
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
            weights = array("h", read("b", sum(a * b for a, b in pairwise(sizes))))
            units = sum(sizes[1:])
            stages.append(StageWeights(sizes, weights, read("q", units), read("q", units)))
    return stages
