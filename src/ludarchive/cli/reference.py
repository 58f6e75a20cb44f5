"""The manual's list of commands, generated from the commands themselves."""

from collections.abc import Iterator
from enum import Enum
from typing import Any

import typer

from . import COMMANDS, app_for


def commands_markdown() -> str:
    group: Any = typer.main.get_command(app_for())
    blocks = []
    for panel, names in COMMANDS.items():
        blocks.append(f"## {panel}")
        for name in names:
            blocks += _command(name, group.commands[name])
    return "\n\n".join(blocks)


def _command(name: str, command: Any) -> Iterator[str]:
    yield f"### `{name}`"
    yield command.help
    if rows := [_row(each) for each in command.params if each.name != "archive"]:
        yield "\n".join(["| Give | Meaning | Default |", "|---|---|---|", *rows])


def _row(parameter: Any) -> str:
    usage, meaning, default = parameter.metavar, parameter.help, parameter.default
    if parameter.param_type_name == "option":
        value = "" if parameter.is_flag else parameter.metavar or "…"
        usage = f"{parameter.opts[0]} {value}".strip()
    if isinstance(default, Enum):
        meaning += f" One of: {', '.join(each.value for each in type(default))}."
    return f"| `{usage}` | {meaning} | {'' if default is None or default is False else default} |"
