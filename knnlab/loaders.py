"""The course's data sets."""

from pathlib import Path

import pandas as pd

UN_FEATURES = ["ppgdp", "pctUrban", "fertility", "lifeExpF"]
PENGUIN_FEATURES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


def load_un() -> pd.DataFrame:
    """The 193 countries with complete data, with `ppgdp` in thousands of US dollars.

    `split` is "train" or "test". `fold5` and `fold10` are fold labels that start at 0.
    """
    countries = _read_data("un.csv").dropna().merge(_read_data("un_splits.csv"), on="country")
    countries["ppgdp"] /= 1000
    countries[["fold5", "fold10"]] -= 1
    return countries.drop(columns="position")


def load_penguins() -> pd.DataFrame:
    """The 342 penguins with all four measurements."""
    return _read_data("penguins.csv").dropna(subset=PENGUIN_FEATURES).reset_index(drop=True)


def _read_data(name: str) -> pd.DataFrame:
    here = Path(__file__).resolve().parent
    # On Colab, uploaded files land side by side. In a course folder, data/ is one level up.
    for folder in (here / "data", here, here.parent / "data"):
        if (folder / name).is_file():
            return pd.read_csv(folder / name)
    raise FileNotFoundError(f"{name} is missing. Keep the data folder beside the notebook and knnlab.py.")
