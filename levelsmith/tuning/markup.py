"""HTML in which text stays text: all is escaped but what `tag` itself made."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup, which is not escaped again."""


Content: TypeAlias = "str | int | Iterable[Content]"


def html(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    return Html(escape(str(content)) if isinstance(content, str | int) else "".join(map(html, content)))


def tag(name: str, /, *content: Content, **attributes: object) -> Html:
    """`name` may end in classes, as in "td.number"."""
    element, *classes = name.split(".")
    named = {"class": " ".join(classes), **attributes}
    spelled = "".join(f' {key}="{escape(str(value))}"' for key, value in named.items() if value != "")
    return Html(f"<{element}{spelled}>{html(content)}</{element}>")


def table(headings: Content, rows: Iterable[Content]) -> Html:
    body = (Html(tag("tr", row) + "\n") for row in rows)
    return tag("div.scroll", tag("table", tag("thead", tag("tr", headings)), tag("tbody", body)), tabindex=0)
