"""Building checks and the rules of play."""
