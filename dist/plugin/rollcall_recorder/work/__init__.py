"""Which tasks each host did, skipped or never came to, and why."""
