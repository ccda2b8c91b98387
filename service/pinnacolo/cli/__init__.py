"""The `pinnacolo` command."""

import sys

import click

from pinnacolo.cli.arena import arena
from pinnacolo.cli.serve import serve
from pinnacolo.server.process.settings import StartError
from pinnacolo.states.keys import new_key


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pinnacolo", message="pinnacolo %(version)s")
def pinnacolo() -> None:
    """A stateless engine for Pinnacolo, Italian two-handed pinochle.

    Start with 'pinnacolo serve', which prints a call to try.
    """


@pinnacolo.command()
def keygen() -> None:
    """Print a new key, for a key file or an API key file."""
    click.echo(new_key())


pinnacolo.add_command(serve)
pinnacolo.add_command(arena)


def main() -> None:
    """Runs the command, and reports any mistake in one line."""
    try:
        sys.exit(pinnacolo.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except StartError as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, code: int) -> None:
    click.echo(f"pinnacolo: {' '.join(message.split())}", err=True)
    sys.exit(code)
