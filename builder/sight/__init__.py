"""The ray caster, the exact verdict and close calls."""
