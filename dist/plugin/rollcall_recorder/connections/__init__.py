"""Which hosts a run really connected to."""
