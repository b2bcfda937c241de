"""Render the Jinja templates as self-contained HTML pages, with every value escaped."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from knn_course.course.results import Outcome
from knn_course.course.text import compute_csp_hash, format_count
from knn_course.rendering.markdown import MARKDOWN_CSS, render_markdown

OUTCOME_LABELS = {
    Outcome.PASSED: "Right",
    Outcome.WRONG: "Wrong result",
    Outcome.ERROR: "Error",
    Outcome.LIMIT: "Stopped",
    Outcome.FORBIDDEN_PACKAGE: "Not from scratch",
    Outcome.BLANK: "Not written",
}
_INLINE_CODE = re.compile(r"`([^`\n]+)`")


def render_template(template: str, **values: object) -> bytes:
    """Return the page that the file `template` in `templates/` renders with `values`, as UTF-8."""
    return _get_environment().get_template(template).render(values).encode(errors="replace")


def format_rounded_count(number: float, noun: str) -> str:
    """Return `number`, rounded to two decimals, with the singular or plural of `noun`."""
    return format_count(round(number, 2), noun, ",g")


@cache
def _get_environment() -> Environment:
    loader = PackageLoader(__package__)
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    style = "".join(loader.get_source(environment, name)[0] for name in environment.list_templates(["css"]))
    style += MARKDOWN_CSS
    environment.globals |= {
        "style": Markup(style),
        # The Content Security Policy: even if markup escapes sanitizing, the browser runs and fetches nothing.
        "policy": (
            f"default-src 'none'; style-src {compute_csp_hash(style)}; img-src data:; "
            "base-uri 'none'; form-action 'none'"
        ),
        "outcome_labels": OUTCOME_LABELS,
    }
    environment.filters |= {
        "number": _format_number,
        "counted": format_rounded_count,
        "prose": _format_inline_code,
        "rendered": render_markdown,
    }
    return environment


def _format_number(value: float) -> str:
    return f"{round(value, 2):,g}"


def _format_inline_code(text: str) -> Markup:
    """Escape `text`, and turn the backticked names that messages and hints use into `<code>` elements."""
    return Markup(_INLINE_CODE.sub(r"<code>\1</code>", str(escape(text))))
