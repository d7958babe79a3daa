"""The `glossgen` command."""

import io
import sys
from collections.abc import Sequence

import click

from glossgen.cli.check import check
from glossgen.cli.edit import diff, init, new, rename
from glossgen.cli.missing import missing
from glossgen.cli.publish import build, serve
from glossgen.cli.suggest import suggest
from glossgen.cli.transfer import export, import_
from glossgen.findings import GlossgenError, Refusal


@click.group(
    commands=[check, init, new, missing, suggest, rename, diff, import_, export, build, serve],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="glossgen")
def glossgen() -> None:
    """Check, edit and publish a glossary kept as YAML term files.

    Exit status: 0 fine, 1 findings, 2 wrong usage.
    """


def main(args: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console may lack a term's letters. A file or a pipe gets UTF-8, which is not Windows' default.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        return glossgen.main(args, "glossgen", standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
    except GlossgenError as error:
        click.echo(f"Error: {error}", err=True)
    except Refusal as refusal:
        click.echo(refusal.finding, err=True)
        return 1
    except UnicodeEncodeError:
        click.echo("Error: This locale cannot spell a file's name. Set PYTHONUTF8=1 and run this again.", err=True)
    except OSError as error:
        click.echo(f"Error: {error.filename or 'output'}: {error.strerror}.", err=True)
    except click.Abort:
        click.echo("Interrupted.", err=True)
        return 130
    return 2
