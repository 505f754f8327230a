"""A whole check of a program, from its source to a report."""

from mazeway.checker.generator_examiner import GeneratorExaminer
from mazeway.checker.program import Program
from mazeway.checker.report import Finding, Report
from mazeway.checker.solver_examiner import SolverExaminer
from mazeway.messages import Message
from mazeway.work import Work

_KINDS = ("failure", "remark", "holds")


def checking(source: str, function: str | None = None) -> Work[Report]:
    """Try the function, or the likeliest one, on the battery. It yields before every call."""
    program = Program(source, function)
    name, role = program.entry.name, program.entry.role
    examiner = SolverExaminer(program) if role == "solver" else GeneratorExaminer(program)
    findings = yield from examiner.examining()
    if mishap := program.setup_mishap:
        skipped = Message("check_setup_skipped", problem=mishap.message)
        findings.append(Finding("remark", skipped, mishap.line))
    findings.sort(key=lambda finding: _KINDS.index(finding.kind))
    passed = all(finding.kind != "failure" for finding in findings)
    return Report(name, role, passed, tuple(findings))
