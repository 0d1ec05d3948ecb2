"""Arguments that several commands take: settings as flags, and the run to read."""

import argparse
import re
from collections.abc import Container
from typing import TYPE_CHECKING, Any

from adjspark.settings import RULES, Rule, Settings, SettingsError

if TYPE_CHECKING:
    from adjspark.api.run import Run

RUN_HELP = "a run folder; RUN@3 is its snapshot 3"
SNAPSHOT = re.compile(r"(.+)(?:@|[/\\]snapshots[/\\])([0-9]{1,9})[/\\]?")


def add_settings(parser: argparse.ArgumentParser, *stages: str, only: Container[str] = RULES) -> None:
    parser.add_argument("--config", metavar="FILE", help="a TOML file of settings, which flags override")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    for stage in stages:
        group = parser.add_argument_group(stage)
        for name, rule in RULES.items():
            if rule.stage == stage and name in only:
                group.add_argument("--" + name.replace("_", "-"), help=_help(name, rule), **_parsing(rule))


def settings_from(args: argparse.Namespace) -> Settings:
    flags = {name: getattr(args, name, None) for name in RULES}
    if malformed := [pair for pair in flags["spark"] or () if "=" not in pair]:
        raise SettingsError(f"--spark takes KEY=VALUE, such as executor.memory=4g, not {malformed[0]!r}.")
    flags["spark"] = dict(pair.split("=", 1) for pair in flags["spark"] or ())
    return Settings.of(args.config, **flags)


def add_look_up(
    subparsers: Any, name: str, summary: str, *, top: int | None = None
) -> argparse.ArgumentParser:
    parser = subparsers.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.add_argument("run", metavar="RUN", help=RUN_HELP)
    parser.add_argument("--json", action="store_true", help="print JSON")
    if top:
        parser.add_argument(
            "--top", type=positive, default=top, metavar="N", help=f"rows a list (default: {top})"
        )
    return parser


def add_filter_and_csv(parser: argparse.ArgumentParser) -> None:
    """For the views of the table of mentions."""
    parser.add_argument(
        "--where", action="append", metavar="CONDITION", help="only such documents, as in 'score<=4'"
    )
    parser.add_argument("--csv", action="store_true", help="print CSV")
    parser.add_argument("-o", "--output", metavar="FILE", help="write CSV to this path or URL")


def opened(location: str) -> "Run":
    """A folder that really has such a name beats the reading as a snapshot."""
    from adjspark.api.run import open_run
    from adjspark.corpus.file_names import RUN_MARKER
    from adjspark.store.paths import StoragePath

    named = SNAPSHOT.fullmatch(location)
    if named and not (StoragePath.at(location) / RUN_MARKER).exists():
        return open_run(named[1], int(named[2]))
    return open_run(location)


def _parsing(rule: Rule) -> dict[str, Any]:
    if rule.kind is bool:
        return {"action": argparse.BooleanOptionalAction}
    if rule.kind in (tuple, dict):
        return {"action": "append", "metavar": rule.placeholder}
    return {"type": rule.kind, "metavar": rule.placeholder}


def _help(name: str, rule: Rule) -> str:
    default = getattr(Settings, name)
    choices = f": {', '.join(rule.choices)}" if rule.choices else ""
    is_unset = default in (None, ()) or default is False
    shown = "" if is_unset else f" (default: {'yes' if default is True else default})"
    return rule.help + choices + shown


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number above 0, not {text!r}")
    return int(text)
