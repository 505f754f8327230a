from pathlib import Path

import pytest

from checker.programs import BFS, FAILING, solver
from mazeway import MazeError
from mazeway.checker.command import check_file


def saved(folder: Path, source: str, encoding: str = "utf-8") -> Path:
    file = folder / "program.py"
    file.write_text(source, encoding=encoding)
    return file


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_a_right_program_passes(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], encoding: str
) -> None:
    (tmp_path / "beside.py").write_text("NOTHING = None")
    source = "# 广度优先\nimport beside\n" + BFS.replace("return None", "return beside.NOTHING")
    assert check_file(saved(tmp_path, source, encoding), None) == 0
    assert capsys.readouterr().out.endswith("bfs passed the check.\n")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (FAILING["through a wall"][0], "    SXG\n"),
        (FAILING["even size"][0], "steps of two"),
        (solver("import time", "while True: time.sleep(60)"), "does not end"),
        (solver("import itertools", "sum(itertools.repeat(0))"), "stopped. (line 3)"),
        (solver("import os", "os._exit(0)"), "Python itself"),
        (solver("import os", "os.abort()"), "Python itself"),
    ],
    ids=["wall", "generator", "sleeps", "stuck in C", "leaves", "crashes"],
)
def test_a_wrong_program_fails_with_a_reason(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], source: str, words: str
) -> None:
    assert check_file(saved(tmp_path, source), None) == 1
    assert words in capsys.readouterr().out


def test_bad_input_is_refused(tmp_path: Path) -> None:
    with pytest.raises(MazeError, match="Can't read"):
        check_file(tmp_path / "missing.py", None)
    with pytest.raises(MazeError, match="line 1"):
        check_file(saved(tmp_path, "def f(:"), None)
    with pytest.raises(MazeError, match="no function called 'dfs'"):
        check_file(saved(tmp_path, BFS), "dfs")
