"""How the plugin joins an Ansible process, asks Rollcall whether to go on, and notes how it ends."""
