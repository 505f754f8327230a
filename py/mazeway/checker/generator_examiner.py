"""Checking a generator."""

from collections.abc import Iterable, Sequence
from itertools import product

from mazeway.checker import clues
from mazeway.checker.battery import LARGE_SIDE
from mazeway.checker.budget import Limits, ticks_for
from mazeway.checker.examiner import CALL_SECONDS, LARGE_TICKS, Attempt, Examiner
from mazeway.checker.products import Order, Product, produce
from mazeway.checker.report import Example, Finding, Flaw
from mazeway.messages import Message
from mazeway.solvers import solve

_MIN_SIDE = 4
"""Below this a border leaves hardly any room, so trouble is only a remark."""
_SEEDS = range(12)
_TINY_SIZES = ((1, 1), (1, 5), (5, 1), (2, 2), (3, 3))
_SIZES = {
    "odd_sizes": ((5, 5), (7, 7), (9, 9), (15, 15)),
    "oblong_sizes": ((5, 7), (7, 5), (5, 13), (17, 9)),
    "even_sizes": ((6, 6), (6, 9), (9, 6), (10, 14)),
}


class GeneratorExaminer(Examiner[Order]):
    virtues = (("check_holds_no_loops", "check_loops"),)

    def cases(self) -> Sequence[tuple[str, Order]]:
        cases = [
            (group, Order(*size, seed))
            for group, sizes in _SIZES.items()
            for size, seed in product(sizes, _SEEDS)
        ]
        cases.sort(key=lambda case: case[1].rows * case[1].cols)
        # These come last, so that the trouble they are excused can't cut the battery short.
        tiny = [("tiny_sizes", Order(*size, seed=0)) for size in _TINY_SIZES]
        return [*cases, ("large", Order(LARGE_SIDE, LARGE_SIDE, seed=0)), *tiny]

    def simpler(self, question: Order) -> Iterable[Order]:
        rows, cols, seed = question
        if rows * cols > 400:
            # Steps of two keep an odd size odd.
            return (Order(rows - cut, cols - cut, seed) for cut in (32, 16, 8, 4, 2) if cut < rows)
        sizes = product(range(_MIN_SIDE, rows + 1), range(_MIN_SIDE, cols + 1))
        smaller = sorted(sizes, key=lambda size: size[0] * size[1])[:-1]
        return (Order(*size, seed) for size, seed in product(smaller, _SEEDS[:4]))

    def attempt(self, question: Order) -> Attempt:
        made = self._produce(question)
        failure = made.failure
        if failure is None:
            return Attempt(made.outcome, made.flaws, is_right=True)
        if min(question.rows, question.cols) < _MIN_SIDE:
            failure = Flaw(Message("check_tiny_trouble"), None, failure.line, "remark")
        elif question.is_even and clues.is_deliberate(self.program.tree, failure.line):
            failure = Flaw(Message("check_refuses_even"), None, failure.line, "remark")
        elif failure.problem.code == "check_stack" and question.rows * question.cols < 200:
            failure = failure._replace(cause=Message("check_cause_circling"))
        return Attempt(made.outcome, [failure], is_right=False)

    def finding(self, question: Order, flaw: Flaw) -> Finding:
        if flaw.problem.values.get("error") == "IndexError":
            flaw = flaw._replace(cause=self._why_out_of_range(question))
        message = Message("check_when", size=question.size, seed=question.seed, what=flaw.message)
        shows_in_maze = flaw.line is None and flaw.problem.code not in (
            "check_no_end",
            "check_slow",
        )
        maze = self._produce(question).maze if shows_in_maze else None
        example = Example(maze, [], solve(maze).path) if maze else None
        return Finding(flaw.kind, message, flaw.line, example)

    def _why_out_of_range(self, order: Order) -> Message:
        others = (self._produce(order._replace(seed=seed)) for seed in _SEEDS)
        if any(not other.outcome.mishap for other in others):
            return Message("check_cause_past_the_edge")
        return Message("check_cause_bounds")

    def _produce(self, order: Order) -> Product:
        ticks = ticks_for(order.rows * order.cols, LARGE_TICKS)
        return produce(self.program, order, Limits(ticks, CALL_SECONDS))
