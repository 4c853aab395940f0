"""Recipes for trees, rocks, ruins, the fortress and the other obstacles."""
