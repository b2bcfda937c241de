"""The look of the figures."""

from typing import Any

import pandas as pd

# Okabe and Ito's palette, which readers with color blindness can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY, GREY = "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#56B4E9", "#999999"

LABELS = {
    "ppgdp": "GDP per person (thousands of US$)",
    "infantMortality": "Infant deaths per 1,000 live births",
    "pctUrban": "Urban population (%)",
    "fertility": "Fertility (children per woman)",
    "lifeExpF": "Female life expectancy (years)",
    "bill_length_mm": "Bill length (mm)",
    "bill_depth_mm": "Bill depth (mm)",
    "flipper_length_mm": "Flipper length (mm)",
    "body_mass_g": "Body mass (g)",
}


def use_style() -> None:
    import matplotlib

    matplotlib.rc("figure", figsize=(7, 4.2))
    matplotlib.rc("figure.constrained_layout", use=True)
    matplotlib.rc("axes.spines", top=False, right=False)
    matplotlib.rc("axes", prop_cycle=f"cycler(color={[BLUE, ORANGE, GREEN, PURPLE, SKY]})")


def scatter_countries(ax: Any, countries: pd.DataFrame, x: str = "ppgdp", y: str = "infantMortality") -> None:
    """One grey dot per country, on labelled axes."""
    ax.scatter(countries[x], countries[y], s=14, color=GREY, alpha=0.7, linewidths=0)
    ax.set(xlabel=LABELS[x], ylabel=LABELS[y])
