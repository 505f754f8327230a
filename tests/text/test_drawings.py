"""Block drawings, line drawings and Moving AI maps."""

import pytest

from mazeway import MazeError, solve
from mazeway.formats.text import read_text

BLOCKS = """\
#######
S   # #
### # #
#     #
# ### E
#######
"""
MATRIX = [[int(symbol == "#") for symbol in row] for row in BLOCKS.splitlines()]


def redrawn(wall: str, floor: str, start: str = "S", goal: str = "E") -> str:
    return BLOCKS.translate(str.maketrans({"#": wall, " ": floor, "S": start, "E": goal}))


BLOCK_FORMS = {
    "hashes": BLOCKS,
    "dots": redrawn("#", "."),
    "stars": redrawn("*", " "),
    "stars and dots": redrawn("*", "."),
    "letters": redrawn("X", "O"),
    "lower-case letters": redrawn("w", "c", "s", "g"),
    "frozen lake": redrawn("H", "F", "S", "G"),
    "ones and blanks": redrawn("1", " "),
    "percent signs": redrawn("%", " ", "P", "."),
    "equals signs": redrawn("=", " "),
    "plus signs": redrawn("+", " "),
    "a and b": redrawn("#", " ", "A", "B"),
    "squares": redrawn("■", "□", "起", "终"),
    "chinese": redrawn("墙", "\u3000", "入", "出"),
    "emoji": redrawn("⬛\ufe0f", "⬜\ufe0f", "🐭", "🧀"),
    "coloured emoji": redrawn("🟫", "⬜", "🟢", "🔴"),
    "wide walls and two spaces": redrawn("🧱", "  ", "S ", "E "),
    "doubled": redrawn("██", "  ", "S ", " E"),
    "doubled shades": redrawn("██", "░░", "SS", "EE"),
    "tripled": redrawn("###", "   ", " S ", " E "),
    "pairs of brackets": redrawn("[]", "  ", "S ", "E "),
    "spaced": redrawn("# ", "  ", "S ", "E "),
    "spaced dots": redrawn("# ", ". ", "S ", "E "),
    "spreadsheet": redrawn("#\t", "\t", "S\t", "E\t"),
    "terminal colours": redrawn("\x1b[31m#\x1b[0m", " "),
    "no-break spaces": redrawn("#", "\xa0"),
    "arrows": redrawn("#", " ", "→", "→"),
    "openings": redrawn("#", " ", " ", ""),
    "one mark and an opening": redrawn("#", " ", "S", ""),
    "indented": "\t" + BLOCKS.replace("\n", "  \n\t"),
    "titled": "# Level one\n6 7\n" + BLOCKS + "Good luck!\n",
    "fenced": f"```\n{BLOCKS}```",
    "labels to the right": BLOCKS.replace("E", "E  the way out").replace(" #\n", " # <- x\n", 1),
    "a comment on each row": BLOCKS.replace("\n", "   # a row\n"),
    "a label to the left": ("\n" + BLOCKS).replace("\n", "\n      ").replace("      S", "start S"),
    "marks outside": "  #######\nS     # #\n  ### # #\n  #     #\n  # ###   E\n  #######",
    "numbered": "  0123456\n" + "".join(f"{n} {r}\n" for n, r in enumerate(BLOCKS.splitlines())),
    "strings": f"maze = {BLOCKS.splitlines()}",
    "a drawn path": "#######\nS***# #\n###*# #\n#  ***#\n# ###*E\n#######",
    "a dotted path": "#######\nS...# #\n###.# #\n#  ...#\n# ###.E\n#######",
}


@pytest.mark.parametrize("text", BLOCK_FORMS.values(), ids=BLOCK_FORMS)
def test_every_block_drawing_gives_the_same_maze(text):
    maze = read_text(text)
    assert (maze.shape, maze.to_matrix()) == ("blocks", MATRIX)
    assert (maze.start, maze.goals) == ((1, 0), ((4, 6),))


ROOMS = """\
+   +---+---+
|       |   |
+---+   +   +
|           |
+---+---+   +
"""
ROOM_MATRIX = [
    [int(digit) for digit in row] for row in ("1111111", "1000101", "1110101", "1000001", "1111111")
]
LINE_FORMS = {
    "three wide": ROOMS,
    "two wide": "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +",
    "one wide": "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +",
    "side openings": "+--+--+--+\n      |  |\n+--+  +  +\n|\n+--+--+--+",
    "posts at junctions": "+-----+--+\n|     |  |\n+--+  |  |\n|        |\n+--------+",
    "tall rooms": ROOMS.replace("|       |   |\n", "|       |   |\n" * 2).replace(
        "|           |\n", "|           |\n" * 2
    ),
    "round posts": ROOMS.replace("+", "o"),
    "dots and colons": ".  .--.--.\n|     |  |\n:--:  :  :\n|        |\n:--:--:  :",
    "underscores": " _____\n|_  | |\n|_____|",
    "separate underscores": "   _ _\n|_  | |\n|_ _  |",
    "wide underscores": " ________\n|__   |  |\n|__ __ __|",
    "box": "┌───┬─┐\n│   │ │\n├── │ │\n│     │\n└─────┘",
    "double box": "╔═══╦═╗\n║S  ║ ║\n╠══ ║ ║\n║    E║\n╚═════╝",
    "compact box": "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵",
    "marks in rooms": "+--+--+--+\n|S    |  |\n+--+  +  +\n|       G|\n+--+--+--+",
    "marks in the wall": "+S-+--+--+\n|     |  |\n+--+  +  +\n|        E\n+--+--+--+",
    "marks outside": f"  S\n{ROOMS}          E",
    "arrows outside": f"  v\n{ROOMS}          v",
    "words outside": f"Start\n{ROOMS}        Finish",
    "labels beside": "     +-+-+-+\nin ->    | |\n     +-+ + +\n     |       -> out\n     +-+-+-+",
    "numbered": "   0 1 2\n  + +-+-+\n0 |   | |\n  +-+ + +\n1 |     |\n  +-+-+ +",
    "strings": f"maze = {ROOMS.splitlines()}",
    "an empty line after each": ROOMS.replace("\n", "\n\n"),
}


@pytest.mark.parametrize("text", LINE_FORMS.values(), ids=LINE_FORMS)
def test_every_line_drawing_gives_the_same_rooms(text):
    maze = read_text(text)
    assert (maze.shape, maze.to_matrix()) == ("square", ROOM_MATRIX)
    assert (maze.start, maze.goals) == ((0, 0), ((1, 2),))


def test_a_contest_maze_has_several_goals():
    maze = read_text("o---o---o---o\n|     G   G |\no   o---o   o\n| S |       |\no---o---o---o")
    assert (maze.goals, solve(maze).steps) == (((0, 1), (0, 2)), 2)
    assert "2 goals from G" in str(maze.reading)


def test_a_frame_round_blocks_is_no_part_of_them():
    maze = read_text("+-----+\n|S.#..|\n|..#..|\n|....E|\n+-----+")
    assert (maze.shape, maze.rows, maze.cols, solve(maze).steps) == ("blocks", 3, 5, 6)


def test_equal_symbols_are_not_guessed_between():
    text = "?!?\n!!?\n?!!"
    with pytest.raises(MazeError) as refusal:
        read_text(text)
    assert refusal.value.values["choices"] == "! ?"
    assert read_text(text, wall="?").to_matrix() == [[1, 0, 1], [0, 0, 1], [1, 0, 0]]


def test_a_third_symbol_is_asked_about():
    text = "#####\n#S  #\n# ~~#\n#~~E#\n#####"
    with pytest.raises(MazeError, match="Line 3 has ~") as refusal:
        read_text(text)
    assert "#~" in refusal.value.values["choices"].split()
    assert [solve(read_text(text, wall=wall)).steps for wall in ("#", "#~")] == [4, None]


def test_a_blank_can_be_the_wall():
    assert read_text("## #\n####", wall="space").to_matrix() == [[0, 0, 1, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("####\nS..E\n###", "line 3"),
        (BLOCKS.replace("#     #", "#      #"), "line 4"),
        (ROOMS.replace("|       |", "|      |"), "line 2"),
        (ROOMS.replace("+---+   +   +", "+---+  +   +"), "line 3"),
        (ROOMS + "|   |       |", "line 6"),
        ("#####\n#S E#\n#S  #\n#####", "lines 2 and 3"),
        (BLOCKS + "##oh!##", "Line 7"),
        ("", "No maze"),
        ("Dear reader, this is a letter.", "No maze"),
        ("###\n###", "no open cell"),
    ],
)
def test_refusals_say_why(text, words):
    with pytest.raises(MazeError, match=words):
        read_text(text)


def test_a_wall_that_is_not_there_is_refused():
    with pytest.raises(MazeError, match="Choose one of: # space"):
        read_text(BLOCKS, wall="1")


MAP = "type octile\nheight 2\nwidth 4\nmap\n.GT@\nSOW.\n"


def test_a_moving_ai_map_has_terrain_letters_and_no_marks():
    maze = read_text(MAP)
    assert maze.to_matrix() == [[0, 0, 1, 1], [0, 1, 1, 0]]
    assert (maze.start, maze.goals) == ((0, 0), ((1, 3),))
    assert read_text(MAP, wall="@").to_matrix() == [[0, 0, 0, 1], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("height 2", "height 3", "text_map_size"),
        ("height 2", "height 3000000", "too_many_cells"),
        ("SOW", "S?W", "text_unknown_symbol"),
    ],
)
def test_a_damaged_map_is_refused(old, new, code):
    with pytest.raises(MazeError) as refusal:
        read_text(MAP.replace(old, new))
    assert refusal.value.code == code


def test_too_many_cells_are_refused():
    with pytest.raises(MazeError, match="too large"):
        read_text(("#." * 2000 + "\n") * 2501)
