"""Draws a battlefield into an image with Panda3D."""
