"""The values that Rollcall must mask."""
