"""Records what Ansible does, as JSON lines. ../../events/events.ts reads them, and all judging happens there."""
