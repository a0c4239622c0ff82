"""`make benchmark ARGS="NAME [options]"`. Each module here is one, and has a `main(parser)`."""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

NAMES = sorted({m.name for m in iter_modules([Path(__file__).parent])} - {"__main__", "support"})


def main():
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print('make benchmark ARGS="NAME [options]"; NAME --help says more.\n')
        for name in NAMES:
            print(f"{name:<13}{import_module(f'benchmarks.{name}').__doc__.splitlines()[0]}")
        return 0
    if (name := sys.argv.pop(1)) not in NAMES:
        return f"There is no benchmark called {name}. Choose from {', '.join(NAMES)}."
    benchmark = import_module(f"benchmarks.{name}")  # and no other: `audit` must stay small
    parser = ArgumentParser(
        prog=f"python -m benchmarks {name}",
        description=benchmark.__doc__,
        formatter_class=RawDescriptionHelpFormatter,
    )
    return benchmark.main(parser)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
