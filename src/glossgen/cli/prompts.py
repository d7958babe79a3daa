"""Questions on a terminal."""

import sys
from collections.abc import Sequence

from prompt_toolkit import Application, PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import Output
from prompt_toolkit.output.defaults import create_output
from prompt_toolkit.output.vt100 import Vt100_Output


def ask_for_a_key(question: str, keys: Sequence[str]) -> str:
    """Wait for one of the keys, in either case and with no Enter. Empty if the user backs out."""
    bindings = KeyBindings()

    def answer(event: KeyPressEvent) -> None:
        event.app.exit(result=event.data.lower() if event.data.isalpha() else "")

    for key in (*keys, *map(str.upper, keys), "c-c", "c-d"):
        bindings.add(key)(answer)
    layout = Layout(Window(FormattedTextControl(question), wrap_lines=True, dont_extend_height=True))
    application: Application[str] = Application(layout, key_bindings=bindings, erase_when_done=True, output=_output())
    try:
        return application.run()
    except EOFError:
        return ""


def ask_for_a_name(question: str, names: Sequence[str]) -> str:
    """Read a line, completing it from the names. Empty if the user backs out."""
    completer = WordCompleter(list(names), ignore_case=True, sentence=True, match_middle=True)
    try:
        return PromptSession[str](output=_output()).prompt(question, completer=completer).strip()
    except (EOFError, KeyboardInterrupt):
        return ""


def _output() -> Output:
    output = create_output(sys.stdout)
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # a terminal that does not report its cursor would cause a wait and a warning
    return output
