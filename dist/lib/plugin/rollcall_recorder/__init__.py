"""Records what Ansible does, as JSON lines. src/ansible/events.ts reads them, and all judging happens there."""
