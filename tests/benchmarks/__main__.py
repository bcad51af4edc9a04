"""`python3 packaging/bootstrap.py benchmark [NAME...]` runs these, or all of them."""

import subprocess
import sys

NAMES = (
    "peers",
    "release",
    "scaling",
    "grids",
    "extremes",
    "locks",
    "books",
    "window",
    "waits",
    "reading",
    "pictures",
    "traces",
    "executable",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    # A process each, so that none meets the memory that another has left.
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
