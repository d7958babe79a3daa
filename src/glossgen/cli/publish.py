"""`glossgen build` and `serve`."""

import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from glossgen.cli.common import config_option
from glossgen.findings import GlossgenError


def _installed(_context: click.Context, _option: click.Parameter, engine: str) -> str:
    if not find_spec(engine):
        raise GlossgenError(
            f"{engine} is not installed. Run 'pip install {engine}', or install the extra glossgen[{engine}]."
        )
    return engine


_engine_option = click.option(
    "--engine",
    type=click.Choice(["mkdocs", "properdocs", "zensical"]),
    default="mkdocs",
    show_default=True,
    callback=_installed,
)


@click.command()
@config_option
@_engine_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "-d", "--site-dir", type=click.Path(file_okay=False, resolve_path=True, path_type=Path), help="Where the site goes."
)
def build(config_file: Path, engine: str, strict: bool, site_dir: Path | None) -> int:
    """Build the site."""
    if engine == "zensical":
        from glossgen.engines.zensical import build

        _clean_up_when_stopped()
        return int(not build.build(config_file, site_dir, strict=strict))
    return _run(engine, "build", config_file, *["--strict"] * strict, *(["-d", str(site_dir)] if site_dir else []))


@click.command()
@config_option
@_engine_option
@click.option("-a", "--dev-addr", metavar="HOST:PORT", help="[default: 127.0.0.1:8000]")
def serve(config_file: Path, engine: str, dev_addr: str | None) -> int:
    """Serve the site, and rebuild it as you edit."""
    if engine == "zensical":
        from glossgen.engines.zensical import serve

        _clean_up_when_stopped()
        serve.serve(config_file, dev_addr)
        return 0
    return _run(engine, "serve", config_file, "--livereload", *(["-a", dev_addr] if dev_addr else []))


def _clean_up_when_stopped() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _run(engine: str, action: str, config_file: Path, *flags: str) -> int:
    """These engines load the plugin themselves, each in a process of its own making."""
    from glossgen.engines.mkdocs.survey import require_config

    require_config(config_file)
    if not any(word in config_file.read_bytes() for word in (b"glossgen", b"INHERIT")):
        raise GlossgenError(f"{config_file} does not list glossgen under 'plugins'. Run 'glossgen init' to add it.")
    command = [sys.executable, "-m", engine, action, "-f", str(config_file), *flags]
    if action == "serve" and os.name == "posix":
        os.execv(sys.executable, command)  # so that stopping us stops the server
    return subprocess.run(command, check=False).returncode
