"""The lab: controls for k, the units and the split, over a picture of the borders and the scores."""

import base64
import io
import uuid
from functools import cache
from importlib.util import find_spec
from numbers import Integral
from typing import Any

from knnlab.borders import draw_borders
from knnlab.penguin_models import (
    PENGUIN_UNITS,
    mean_test_score,
    penguin_arrays,
    penguin_classifier,
    penguin_split,
)

LAB_KVALS = (1, 3, 5, 9, 15, 25, 51, 101)
LAB_SPLITS = range(1, 21)


def show_lab(k: int = 1, units: str = "raw", split: int = 1) -> None:
    """Show the lab at this setting: with controls where they can work, and otherwise as a still picture."""
    from IPython.display import display

    if problem := _lab_setting_problem(k, units, split):
        print(f"The lab cannot show that: {problem}.")
        return
    picture, words = lab_picture(k, units, split), lab_words(k, units, split)
    still = {"image/png": picture, "text/plain": words}
    if find_spec("ipywidgets") and _has_live_front_end():
        mark = f"lab-{uuid.uuid4().hex}"
        display(_lab_controls(k, units, split, picture).add_class(mark))
        display(still | {"text/html": _lab_stand_in(picture, words, mark)}, raw=True)
    else:
        display(still, raw=True, metadata={"image/png": {"alt": words}})
        print(
            f"{words}\nThis is a still picture: the controls need ipywidgets and a running notebook.\n"
            'For another setting, run for example knnlab.show_lab(k=9, units="standardized", split=2).'
        )


def _lab_setting_problem(k: object, units: object, split: object) -> str:
    most = len(penguin_split(1)[0])
    if not isinstance(k, Integral) or not 1 <= int(k) <= most:
        return f"k must be a whole number from 1 to {most}, not {k!r}"
    if units not in PENGUIN_UNITS:
        return f'units must be "raw" or "standardized", not {units!r}'
    if not isinstance(split, Integral) or not 0 <= int(split) < 2**32:
        return f"split must be a whole number such as 1 or 2, not {split!r}"
    return ""


def _lab_stand_in(picture: bytes, words: str, mark: str) -> str:
    """Controls die with their kernel. This picture is saved with the notebook, and shows whenever they do not."""
    address = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return (
        f"<style>body:has(.{mark}) .still-{mark}, "
        f".jp-OutputArea:has(.still-{mark}) .jp-OutputArea-output.jupyter-widgets:not(:has(*)) "
        "{ display: none }</style>"
        f'<div class="still-{mark}"><img alt="{words}" src="{address}">'
        "<p>This is a still picture. If you see no controls, run the cell again.</p></div>"
    )


def lab_words(k: int, units: str, split: int) -> str:
    scores = ", ".join(f"{name.lower()} {score:.1%}" for name, score in lab_scores(k, units, split).items())
    return f"At k = {k}, in {units} units, on split {split}: {scores}."


@cache
def lab_scores(k: int, units: str, split: int) -> dict[str, float]:
    measurements, species = penguin_arrays()
    train, test = penguin_split(split)
    model = penguin_classifier(k, units).fit(measurements[train], species[train])
    return {
        "Training score": model.score(measurements[train], species[train]),
        "Test score": model.score(measurements[test], species[test]),
        f"Mean over {len(LAB_SPLITS)} splits": mean_test_score(k, units, LAB_SPLITS),
    }


def lab_figure(k: int, units: str, split: int) -> Any:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.6, 4.4))
    # A fixed layout is quicker to draw, and keeps still from one setting to the next.
    figure.set_layout_engine("none")
    ax = figure.add_axes((0.1, 0.12, 0.66, 0.8))
    draw_borders(ax, k, units, split)
    ax.set_title(f"{ax.get_title()}, split {split}")
    for row, (name, score) in enumerate(lab_scores(k, units, split).items()):
        figure.text(0.78, 0.89 - 0.17 * row, name)
        figure.text(0.78, 0.82 - 0.17 * row, f"{score:.1%}", size=16, weight="bold")
    figure.legend(title="Training penguins", loc="lower left", bbox_to_anchor=(0.765, 0.1), frameon=False)
    return figure


def lab_picture(k: int, units: str, split: int) -> bytes:
    lab_figure(k, units, split).savefig(png := io.BytesIO(), format="png", dpi=100)
    return png.getvalue()


def _has_live_front_end() -> bool:
    """A person's notebook offers to answer `input()`. A batch run, which would lose the controls, does not."""
    from IPython.core.getipython import get_ipython

    request = getattr(get_ipython(), "parent_header", {})
    return bool(request.get("content", {}).get("allow_stdin"))


def _lab_controls(k: int, units: str, split: int, picture: bytes) -> Any:
    import ipywidgets

    def slider(name: str, values: Any, start: int) -> Any:
        # Redrawing all through a drag would queue up pictures that nobody waits for.
        options = sorted({*values, start})
        return ipywidgets.SelectionSlider(
            description=name, options=options, value=start, continuous_update=False
        )

    k_slider, split_slider = slider("k", LAB_KVALS, k), slider("Split", LAB_SPLITS, split)
    unit_buttons = ipywidgets.ToggleButtons(description="Units", options=PENGUIN_UNITS, value=units)
    image = ipywidgets.Image(value=picture, format="png", layout={"width": "760px"})
    caption = ipywidgets.Label(lab_words(k, units, split))

    def redraw(change: object) -> None:
        setting = k_slider.value, unit_buttons.value, split_slider.value
        image.value, caption.value = lab_picture(*setting), lab_words(*setting)

    for control in (k_slider, unit_buttons, split_slider):
        control.observe(redraw, names="value")
    return ipywidgets.VBox([unit_buttons, ipywidgets.HBox([k_slider, split_slider]), image, caption])
