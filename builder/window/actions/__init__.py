"""The table of actions, a file for each menu or two."""
