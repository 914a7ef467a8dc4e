"""The callbacks of a run, turned into events."""
