"""Tools, selection, clipboard and autosave. They take hexes, never Qt events."""
