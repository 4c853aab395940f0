"""The hex grid, the catalogue, the battlefield and its edits."""
