"""Questions on a terminal."""

from collections.abc import Collection

import click


def ask_for_a_key(question: str, keys: Collection[str] | None = None) -> str:
    """Wait for one of the keys, or for any, in either case and with no Enter. Empty if the user backs out."""
    click.echo(question)
    try:
        # An arrow key or a pasted text comes as several characters at once, and so is none of the keys.
        while key := click.getchar().lower():
            if keys is None or key in keys:
                return key
    except (EOFError, KeyboardInterrupt):
        pass
    return ""


def ask_for_a_name(question: str) -> str:
    """Read a line, without what arrow keys put in it. Empty if the user backs out."""
    try:
        return click.unstyle(click.prompt(question, default="", show_default=False)).strip()
    except click.Abort:
        click.echo()
        return ""
