"""Overlays, the critique and the balance report."""
