"""`python -m builder` is the `hexsight` command."""

from builder.cli.main import main

main()
