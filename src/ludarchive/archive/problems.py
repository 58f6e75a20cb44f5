"""Something wrong in a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..errors import LudarchiveError

Severity = Literal["error", "warning"]
SHOWN = 20


@dataclass(frozen=True)
class Problem:
    severity: Severity
    code: str
    record: str | None
    file: str
    line: int | None
    message: str

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class FileError(LudarchiveError):
    """One or more errors that stop a file from being used."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        lines = [str(problem) for problem in self.problems[:SHOWN]]
        if len(self.problems) > SHOWN:
            lines.append(
                f"And {len(self.problems) - SHOWN} more. `ludarchive check` lists them all."
            )
        super().__init__("\n".join(lines))


def fault(file: object, line: int | None, code: str, message: str) -> FileError:
    return FileError([Problem("error", code, None, str(file), line, message)])


def raise_errors(problems: Iterable[Problem]) -> None:
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise FileError(errors)
