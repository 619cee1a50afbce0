"""The `puzzles` command: arguments, files and printing around the core modules."""

import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

from .. import __all__ as PUZZLES
from .. import __version__
from ._arguments import INTERRUPTED, Parser

__all__ = ["main"]
CRASHED, BROKEN_PIPE = 70, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. Bad input exits with status 2."""
    _configure_streams()
    parser = Parser(prog="puzzles", description="Check, simulate and play the puzzles.")
    digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)  # a count of games can run to thousands of digits
    try:
        return _run(parser, argv)
    except ValueError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as with `| head`
        return BROKEN_PIPE
    except OSError as error:
        parser.error(f"cannot use {error.filename or 'the input or output'}: {error.strerror}")
    except Exception as error:
        # Python would exit with status 1, which is reserved for a broken trick.
        report = "out of memory\n" if isinstance(error, MemoryError) else traceback.format_exc()
        with suppress(OSError):
            sys.stderr.write(f"puzzles: crashed: {report}")
        return CRASHED
    finally:
        sys.set_int_max_str_digits(digits)
        _discard_unflushed()


def _run(parser: Parser, argv: Sequence[str] | None) -> int:
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    puzzles = parser.add_subparsers(required=True)
    # A puzzle has commands if there is a module here with its name.
    for module in filter(find_spec, (f"{__name__}._{name}" for name in PUZZLES)):
        import_module(module).add_commands(puzzles)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    sys.stdout.flush()
    return status


def _configure_streams() -> None:
    """Treat a closed stream as an empty one, and escape what a stream cannot encode."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, closefd=False))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from already
                stream.reconfigure(errors="backslashreplace")


def _discard_unflushed() -> None:
    """Point a broken stream at the null device, or Python's flush on exit would fail too."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
