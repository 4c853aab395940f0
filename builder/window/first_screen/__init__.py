"""What the window shows when it starts with no map."""
