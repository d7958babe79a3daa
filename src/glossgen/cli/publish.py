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
from glossgen.pipeline.engines import require_engine
from glossgen.site.configuration import is_for_properdocs, is_toml, required_entry

_engine_option = click.option(
    "--engine",
    type=click.Choice(["mkdocs", "properdocs", "zensical"]),
    is_eager=True,
    help="[default: zensical for zensical.toml, properdocs for properdocs.yml, else mkdocs]",
)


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
        from glossgen.pipeline.zensical.build import build as build_on_zensical

        _clean_up_when_stopped()
        return 0 if build_on_zensical(config_file, site_dir, strict=strict) else 1
    command = _command(engine, "build", config_file)
    if strict:
        command.append("--strict")
    if site_dir:
        command += ["-d", str(site_dir)]
    return subprocess.run(command, check=False).returncode


@click.command()
@config_option
@_engine_option
@click.option("-a", "--dev-addr", metavar="HOST:PORT", help="[default: 127.0.0.1:8000]")
def serve(config_file: Path, engine: str | None, dev_addr: str | None) -> int:
    """Serve the site, and rebuild it as you edit."""
    engine = _engine_for(config_file, engine)
    if engine == "zensical":
        from glossgen.pipeline.zensical.serve import serve as serve_on_zensical

        _clean_up_when_stopped()
        serve_on_zensical(config_file, dev_addr)
        return 0
    command = [*_command(engine, "serve", config_file), "--livereload"]
    if dev_addr:
        command += ["-a", dev_addr]
    if os.name == "posix":
        os.execv(sys.executable, command)  # so that stopping us stops the server
    return subprocess.run(command, check=False).returncode


def _engine_for(config_file: Path, chosen: str | None) -> str:
    # MkDocs reads ProperDocs' file too, so it stands in if ProperDocs is not installed.
    engine = chosen or ("properdocs" if is_for_properdocs(config_file) and find_spec("properdocs") else "mkdocs")
    if is_toml(config_file):
        if chosen not in (None, "zensical"):
            raise GlossgenError(
                f"Only Zensical reads {config_file}. Leave out --engine, or name an mkdocs.yml with -f."
            )
        engine = "zensical"
    require_engine(engine)
    required_entry(config_file)
    return engine


def _command(engine: str, action: str, config_file: Path) -> list[str]:
    """The command line that runs MkDocs or ProperDocs, which load the plugin themselves in their own process."""
    return [sys.executable, "-m", engine, action, "-f", str(config_file)]


def _clean_up_when_stopped() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
