"""Maps of the penguins, and of where a classifier predicts each species."""

from typing import Any

import numpy as np

from knnlab.figures import BLUE, GREEN, LABELS, ORANGE
from knnlab.penguin_models import BILL_AND_MASS, penguin_arrays, penguin_classifier, penguin_split

# In the order of the species' numbers. The regions also differ in lightness, for readers who see no hue.
_SPECIES_LOOKS = [
    ("Adelie", BLUE, "o", "#A9CFE8"),
    ("Chinstrap", ORANGE, "^", "#FFF0DC"),
    ("Gentoo", GREEN, "s", "#C9E8D5"),
]
# Masses were recorded in steps of 25 g. A row for each step shows the thin bands of raw units.
_MAP_BILLS, _MAP_MASSES = np.linspace(31, 61, 121), np.linspace(2600, 6400, 153)


def scatter_penguins(ax: Any, rows: Any) -> None:
    """The penguins at these positions, with a color and a marker for each species."""
    measurements, species = (array[rows] for array in penguin_arrays())
    for number, (name, color, marker, _) in enumerate(_SPECIES_LOOKS):
        bills, masses = measurements[species == number].T
        ax.scatter(
            bills, masses, s=20, color=color, marker=marker, edgecolors="white", linewidths=0.4, label=name
        )
    ax.set(xlabel=LABELS[BILL_AND_MASS[0]], ylabel=LABELS[BILL_AND_MASS[1]])


def draw_borders(ax: Any, k: int, units: str, split: int = 1) -> None:
    """The training penguins, on a background that shows the species predicted at each point."""
    from matplotlib.colors import to_rgb

    measurements, species = penguin_arrays()
    train, _ = penguin_split(split)
    model = penguin_classifier(k, units).fit(measurements[train], species[train])
    bills, masses = np.meshgrid(_MAP_BILLS, _MAP_MASSES)
    # The same as `predict`, in half the time.
    winners = model.predict_proba(np.column_stack([bills.ravel(), masses.ravel()])).argmax(axis=1)
    winners = winners.reshape(bills.shape)
    tints = np.array([to_rgb(tint) for *_, tint in _SPECIES_LOOKS])
    ax.pcolormesh(_MAP_BILLS, _MAP_MASSES, tints[winners], shading="nearest")
    for number in np.unique(winners)[1:]:
        ax.contour(bills, masses, winners == number, levels=[0.5], colors="#555555", linewidths=0.5)
    scatter_penguins(ax, train)
    ax.set_title(f"k = {k}, {units} units")
