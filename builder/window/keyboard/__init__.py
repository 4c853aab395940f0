"""Keys that the user can change, and the keyboard's focus."""
