"""What every family of games shares."""
