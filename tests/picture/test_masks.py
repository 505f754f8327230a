from math import pi
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from mazeway import Mask, MazeError, generate, solve
from mazeway.formats.picture import decode, mask_from_picture, mask_from_text
from picture.drawings import file_of


def filled_share(mask: Mask) -> float:
    return sum(map(sum, mask.rows)) / sum(map(len, mask.rows))


@pytest.mark.parametrize(("figure", "ground"), [("black", "white"), ("yellow", "navy")])
def test_a_figure_is_cropped_and_reduced(figure: str, ground: str) -> None:
    image = Image.new("RGB", (1500, 900), ground)
    ImageDraw.Draw(image).ellipse((200, 100, 1199, 599), figure)
    mask = mask_from_picture(decode(file_of(image)))
    assert (len(mask.rows), len(mask.rows[0])) == (250, 500)
    assert filled_share(mask) == pytest.approx(pi / 4, abs=0.01)


def test_a_blank_picture_has_no_figure() -> None:
    with pytest.raises(MazeError, match="blank"):
        mask_from_picture(decode(file_of(Image.new("L", (40, 40), 200))))


def test_text_is_bold_enough_to_hold_a_maze() -> None:
    mask = mask_from_text("Maze")
    assert filled_share(mask) > 0.45
    assert solve(generate(20, 60, seed=1, mask=mask)).status == "found"


def test_lines_are_stacked() -> None:
    assert len(mask_from_text("HI\nHO").rows) > 2 * len(mask_from_text("HI").rows)


def test_a_font_file_may_be_named(tmp_path: Path) -> None:
    built_in = ImageFont.load_default(10)
    assert isinstance(built_in, ImageFont.FreeTypeFont)
    (tmp_path / "font.ttf").write_bytes(built_in.font_bytes)
    assert mask_from_text("A", str(tmp_path / "font.ttf")) == mask_from_text("A")
    with pytest.raises(MazeError, match="can't be opened"):
        mask_from_text("A", str(tmp_path / "absent.ttf"))


@pytest.mark.parametrize(
    ("text", "complaint"), [("迷宫", "Name a font"), (" \n", "blank"), ("x" * 999, "too long")]
)
def test_text_that_cannot_be_drawn_is_refused(text: str, complaint: str) -> None:
    with pytest.raises(MazeError, match=complaint):
        mask_from_text(text)
