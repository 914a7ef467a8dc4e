"""The recorder: a run that Rollcall neither starts nor watches prints a summary of its events."""
