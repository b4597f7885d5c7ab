"""The colour-safe shades, as they look without one kind of cone."""

from itertools import combinations

import numpy as np
import pytest

from server.engine.palettes import LOOKS

# On linear RGB: the model of Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
FAR_ENOUGH = 0.12
"""In Oklab, where black is 1 from white and about 0.02 can just be seen."""


def _seen(shade, vision):
    encoded = np.array(list(bytes.fromhex(shade[1:]))) / 255
    linear = np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
    return TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(VISIONS[vision] @ linear, 0, 1))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("palette", LOOKS)
def test_no_two_safe_shades_of_a_palette_look_alike(palette, vision):
    seen = {look.name: _seen(look.safe_hex, vision) for look in LOOKS[palette]}
    distances = {(a, b): np.linalg.norm(seen[a] - seen[b]) for a, b in combinations(seen, 2)}
    assert [pair for pair, distance in distances.items() if distance < FAR_ENOUGH] == []
