# Installs every update, tells Rollcall what is left, and fails if anything is. It does not reboot.
- name: Patch with the host's package manager
  ansible.builtin.include_tasks:
    file: "{{ 'apt' if ansible_facts.pkg_mgr == 'apt' else 'dnf' }}.yml"
    apply: { tags: patch }
  tags: patch

- name: Tell Rollcall the host's state
  ansible.builtin.set_fact:
    rollcall_state:
      pending_updates: "{{ patch_pending | length }}"
      security_updates: "{{ patch_security | length }}"
      reboot_required: "{{ patch_needs_reboot }}"
      kernel: "{{ ansible_facts.kernel }}"
  tags: patch

- name: No update is pending
  ansible.builtin.assert:
    that: patch_pending | length == 0
    fail_msg: "Still pending: {{ patch_pending | join(', ') }}"
    quiet: true
  when: not ansible_check_mode
  tags: patch
