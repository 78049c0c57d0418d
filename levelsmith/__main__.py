import sys

from levelsmith.cli import main
from levelsmith.siblings import SIBLINGS, check_sibling

try:  # `python -m` looks in the current folder first.
    for name in SIBLINGS:
        check_sibling(name)
except ImportError as error:
    print(f"error: {error}", file=sys.stderr)
    sys.exit(2)
main()
