"""Validating readings by running them: simulations, studies and parting positions."""
