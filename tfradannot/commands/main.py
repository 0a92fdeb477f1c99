"""The `tfradannot` command. Subcommands import the library only when they run, so that help is instant."""

from typing import Any

import click

from tfradannot.commands.annotate import annotate
from tfradannot.commands.compare import compare
from tfradannot.commands.evaluate import evaluate
from tfradannot.commands.export import export
from tfradannot.commands.figures import figures
from tfradannot.commands.train import train
from tfradannot.errors import TfradannotError, UsageError


class Commands(click.Group):
    """Shows expected failures as one line, with status 2 for wrong usage and 1 otherwise."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except UsageError as error:
            raise click.UsageError(str(error)) from None
        except BrokenPipeError:
            raise  # click ends quietly
        except (TfradannotError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tfradannot")
def main() -> None:
    """Coded findings and spatial relations from chest X-ray reports. For research, not for diagnosis."""


main.add_command(annotate)
main.add_command(compare)
main.add_command(evaluate)
main.add_command(export)
main.add_command(figures)
main.add_command(train)
