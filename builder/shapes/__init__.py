"""Triangles for every piece and figure, as numpy arrays in mm."""
