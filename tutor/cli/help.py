"""The layout of `--help`. Typer's own has English headings, and programmers' notation such as `<str>`."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

from tutor.cli.options import describe

_TYPERS_OPTIONS = ("help", "install_completion", "show_completion")


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A table whose first column is empty starts with a dash, and so does Solvitaire's printed board.
        # After a space, it is taken for no option.
        return super().parse_args(ctx, [re.sub(r"^(?=-\s*[|;]|--- )", " ", arg) for arg in args])

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        arguments = [each for each in self.params if each.param_type_name == "argument"]
        words = [str(each.metavar) if each.required else f"[{each.metavar}]" for each in arguments]
        if isinstance(self, TyperGroup):
            words.append(describe("usage.command"))
        words.append(describe("usage.any-options"))
        formatter.write_usage(ctx.command_path, " ".join(words), prefix=describe("usage.usage") + " ")

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for heading, name, about in self._rows(ctx):
            sections.setdefault(heading, []).append((name, about))
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows)

    def _rows(self, ctx: Any) -> list[tuple[str, str, str]]:
        """Each argument and option: its section, how to type it, and what it does."""
        params: list[Any] = self.get_params(ctx)
        rows = []
        for param in params:
            about = describe(f"usage.{param.name}") if param.name in _TYPERS_OPTIONS else param.help
            if param.param_type_name == "argument":
                rows.append((describe("usage.arguments"), param.metavar, about))
            else:
                names = [*sorted(param.opts, key=len), *param.secondary_opts]
                name = f"{', '.join(names)} {param.metavar or ''}".strip()
                rows.append((describe("usage.options"), name, about))
        return rows


class Program(TyperGroup, Command):
    """The program's own help, with the commands in their panels above the options."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        Command.format_options(self, ctx, formatter)

    def _rows(self, ctx: Any) -> list[tuple[str, str, str]]:
        commands: dict[str, Any] = dict(self.commands)
        return [(each.rich_help_panel, name, each.help) for name, each in commands.items()] + super()._rows(
            ctx
        )
