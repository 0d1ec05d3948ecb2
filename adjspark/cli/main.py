"""The `adjspark` command: choosing a subcommand, and turning a failure into a message and an exit code."""

import argparse
import atexit
import gc
import json
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable

# Modules of adjspark.cli, in the order of --help.
COMMANDS = """
    jobs about contrast concordance show similar compare order grow diff
    export evaluate experiment anchor fit prune
""".split()


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="adjspark", description=adjspark.__doc__)
    parser.add_argument("--version", action="version", version=f"adjspark {adjspark.__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        import_module(f"adjspark.cli.{name}").add_parser(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Idle BLAS threads, and collecting garbage on the way and at exit, would take a third of a look-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    args = build_parser().parse_args(argv)
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(
            errors="backslashreplace"
        )  # a finished run must not fail over a word that cron cannot print
    try:
        args.handler(args)
        print(end="", flush=True)
        return 0
    except AdjsparkError as error:
        return _failed(args, str(error), getattr(error, "exit_code", 1))
    except MemoryError:
        return _failed(args, "Out of memory. Group fewer adjectives (--top), or use a larger machine.", 1)
    except KeyboardInterrupt:
        return _failed(args, "Interrupted.", 128 + signal.SIGINT)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 0
    finally:
        _drop_unread_output()


def _failed(args: argparse.Namespace, message: str, code: int) -> int:
    with suppress(OSError):
        print("adjspark:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    if getattr(args, "json", False):
        with suppress(OSError):
            print(json.dumps({"status": "failed", "error": message, "exit_code": code}))
    return code


def _drop_unread_output() -> None:
    """Python would try again to flush it at exit, and then change the exit code to 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
