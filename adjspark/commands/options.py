"""Settings as flags."""

import argparse
import logging
import sys
from typing import TYPE_CHECKING, Any

from adjspark.settings import RULES, Rule, Settings, SettingsError

if TYPE_CHECKING:
    from adjspark.pipeline.jobs import Job


def add_corpus_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a file, folder, glob or URL")
    parser.add_argument("-o", "--output", required=True, metavar="RUN", help="the run folder: a path or URL")


def add_settings(parser: argparse.ArgumentParser, *stages: str) -> None:
    parser.add_argument("--config", metavar="FILE", help="a TOML file of settings, which flags override")
    parser.add_argument("--json", action="store_true", help="print the summary as JSON")
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    for stage in stages:
        group = parser.add_argument_group(stage)
        for name, rule in RULES.items():
            if rule.stage == stage:
                group.add_argument("--" + name.replace("_", "-"), help=_help(name, rule), **_parsing(rule))


def job_from(args: argparse.Namespace) -> "Job":
    flags = {name: getattr(args, name, None) for name in RULES}
    if malformed := [pair for pair in flags["spark"] or () if "=" not in pair]:
        raise SettingsError(f"--spark takes KEY=VALUE, such as executor.memory=4g, not {malformed[0]!r}.")
    flags["spark"] = dict(pair.split("=", 1) for pair in flags["spark"] or ())
    settings = Settings.of(args.config, **flags)

    from adjspark.pipeline.jobs import Job
    from adjspark.pipeline.progress import Progress

    # py4j logs a traceback for what it also raises.
    logging.getLogger().addHandler(logging.NullHandler())
    return Job(settings, Progress(None if args.quiet else sys.stderr))


def _parsing(rule: Rule) -> dict[str, Any]:
    if rule.kind is bool:
        return {"action": argparse.BooleanOptionalAction}
    if rule.kind in (tuple, dict):
        return {"action": "append", "metavar": rule.placeholder}
    return {"type": rule.kind, "metavar": rule.placeholder}


def _help(name: str, rule: Rule) -> str:
    default = getattr(Settings, name)
    choices = f": {', '.join(rule.choices)}" if rule.choices else ""
    shown = "" if default in (None, ()) else f" (default: {'yes' if default is True else default})"
    return rule.help + choices + shown
