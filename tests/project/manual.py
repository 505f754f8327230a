"""The project's pages of prose, and the examples in them."""

import re

from building.environment import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def blocks(page):
    """The language and the text of each fenced block that names a language."""
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [(language, text) for language, text in fenced if language]
