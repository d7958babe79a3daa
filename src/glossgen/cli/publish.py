"""`glossgen build` and `serve`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click

from glossgen.cli.common import config_option
from glossgen.findings import GlossgenError

_engine_option = click.option(
    "--engine",
    type=click.Choice(["mkdocs", "properdocs", "zensical"]),
    is_eager=True,
    help="[default: zensical for zensical.toml, else mkdocs]",
)


def _engine_for(config_file: Path, chosen: str | None) -> str:
    from glossgen.engines.configuration import is_toml
    from glossgen.engines.sites import require_engine

    engine = chosen or ("zensical" if is_toml(config_file) else "mkdocs")
    if is_toml(config_file) and engine != "zensical":
        raise GlossgenError(f"Only Zensical reads {config_file}. Leave out --engine, or name an mkdocs.yml with -f.")
    require_engine(engine)
    return engine


@click.command()
@config_option
@_engine_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "-d", "--site-dir", type=click.Path(file_okay=False, resolve_path=True, path_type=Path), help="Where the site goes."
)
def build(config_file: Path, engine: str | None, strict: bool, site_dir: Path | None) -> int:
    """Build the site."""
    engine = _engine_for(config_file, engine)
    if engine == "zensical":
        from glossgen.engines.zensical import build

        _clean_up_when_stopped()
        return int(not build.build(config_file, site_dir, strict=strict))
    return _run(engine, "build", config_file, *["--strict"] * strict, *(["-d", str(site_dir)] if site_dir else []))


@click.command()
@config_option
@_engine_option
@click.option("-a", "--dev-addr", metavar="HOST:PORT", help="[default: 127.0.0.1:8000]")
def serve(config_file: Path, engine: str | None, dev_addr: str | None) -> int:
    """Serve the site, and rebuild it as you edit."""
    engine = _engine_for(config_file, engine)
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
    from glossgen.engines.configuration import required_entry

    required_entry(config_file)
    command = [sys.executable, "-m", engine, action, "-f", str(config_file), *flags]
    if action == "serve" and os.name == "posix":
        os.execv(sys.executable, command)  # so that stopping us stops the server
    return subprocess.run(command, check=False).returncode
