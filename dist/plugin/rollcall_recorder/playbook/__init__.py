"""Reads tasks, expressions, plays and hosts as Ansible has them. The other packages build on it."""
