"""The `glossgen` command."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from glossgen.cli.terminal import LateBar, echo_line, echo_lines
from glossgen.findings import GlossgenError, Refusal
from glossgen.text.garbage import skip_collection_at_exit
from glossgen.text.progress import showing_progress

# Each command by its module and function. Only the one that runs is imported, which keeps a start quick.
_COMMANDS = {
    "build": ("publish", "build"),
    "check": ("check", "check"),
    "diff": ("diff", "diff"),
    "discover": ("discover", "discover_"),
    "export": ("exporting", "export"),
    "import": ("importing", "import_"),
    "init": ("edit", "init"),
    "merge": ("edit", "merge"),
    "missing": ("missing", "missing"),
    "new": ("edit", "new"),
    "rename": ("edit", "rename"),
    "review": ("review", "review"),
    "serve": ("publish", "serve"),
    "suggest": ("suggest", "suggest"),
    "why": ("why", "why"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"glossgen.cli.{module}"), function)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="glossgen")
def glossgen() -> None:
    """Check, edit and publish a glossary kept as YAML term files.

    Exit status: 0 fine, 1 findings or failed work, 2 wrong usage.
    """


def main(args: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. No expected failure gives a traceback."""
    _set_output_encoding()
    skip_collection_at_exit()
    try:
        with showing_progress(LateBar()):
            return glossgen.main(args, "glossgen", standalone_mode=False) or 0
    except click.ClickException as error:
        usage = io.StringIO()
        error.show(usage)
        echo_lines(usage.getvalue(), err=True)
    except Refusal as refusal:
        echo_line(str(refusal.finding), err=True)
        return 1
    except GlossgenError as error:
        echo_lines(f"Error: {error}", err=True)
        return getattr(error, "exit_status", 2)
    except UnicodeEncodeError:
        click.echo("Error: This locale cannot spell a file's name. Set PYTHONUTF8=1 and run this again.", err=True)
    except OSError as error:
        echo_line(f"Error: {error.filename or 'output'}: {error.strerror}.", err=True)
    except click.Abort:
        click.echo("Interrupted.", err=True)
        return 130
    return 2


def _set_output_encoding() -> None:
    """Set the output streams to escape the letters that a console lacks.

    A file or a pipe gets UTF-8, which is not Windows' default.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
