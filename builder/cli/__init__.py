"""The `hexsight` command."""
