"""Runs Hexsight from a checkout: `python main.py [MAP]`, or any `hexsight` command."""

from builder.cli.main import main

if __name__ == "__main__":
    main()
