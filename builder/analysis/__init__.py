"""Viewsheds and the balance report."""
