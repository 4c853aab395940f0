"""Long random use of the window: its faults and its memory."""
