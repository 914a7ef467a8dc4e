"""Records what Ansible does, as JSON lines. src/evidence/events.ts describes them. Nothing is judged here."""
