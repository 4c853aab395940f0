"""Map and mesh files: one module a format, one table of them, one atomic save."""
