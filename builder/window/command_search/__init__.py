"""The command palette, which finds any action by a few typed words."""
