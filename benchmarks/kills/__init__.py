"""Ends the program in the middle of its work, and looks at what is left."""
