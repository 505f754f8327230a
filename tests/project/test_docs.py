"""The examples in the README and the manual, run in order as a reader would run them."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import mazeway
from building.environment import ROOT
from mazeway import checker, cli
from picture.drawings import photo
from project.manual import PAGES, blocks


@pytest.fixture
def readers_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("photo.jpg").write_bytes(photo(mazeway.generate(8, 10, seed=1)).file("JPEG"))
    Path("homework.py").write_text(checker.starter("bfs"), encoding="utf-8")
    heart = Image.new("L", (90, 90), "white")
    ImageDraw.Draw(heart).polygon(
        [(45, 85), (5, 30), (25, 8), (45, 25), (65, 8), (85, 30)], "black"
    )
    heart.save("heart.png")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda p: p.name)
def test_the_examples_do_what_they_say(page, readers_files, capsys):
    def command(line):
        program, *arguments = shlex.split(line, comments=True)
        capsys.readouterr()
        assert (program, cli.main(arguments)) == ("mazeway", 0)
        return capsys.readouterr().out

    names = {}
    for language, text in blocks(page):
        if language == "pycon":
            session = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs
        elif language == "python":
            exec(text, {})
        elif language == "sh":
            for line in text.splitlines():
                command(line)
        elif language == "console":
            line, output = text.removeprefix("$ ").split("\n", 1)
            assert command(line) == output
        elif language == "json":
            assert mazeway.dumps(mazeway.loads(text), "json") == text
        else:
            assert language == "address", "only the browser tests' blocks are left"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r'(?:\]\(|src(?:set)?=")([^)#":]+)(?:#([^)]+))?[)"]', text):
        target = page.parent / file
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_manual_names_every_shape_and_algorithm():
    listed = re.findall(r"^\| `([\w-]+)`", (ROOT / "docs/algorithms.md").read_text("utf-8"), re.M)
    assert sorted(listed) == sorted([*mazeway.SHAPES, *mazeway.GENERATORS, *mazeway.SOLVERS])
