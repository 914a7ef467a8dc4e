- name: Read the package lists
  ansible.builtin.command:
    # Without the option, apt only warns of a repository that it cannot reach, and then finds nothing pending.
    cmd: apt-get update -o APT::Update::Error-Mode=any
  changed_when: false
  check_mode: false

- name: Install the updates
  ansible.builtin.apt:
    upgrade: dist

- name: List what is pending, held packages too
  ansible.builtin.command:
    cmd: apt-get --simulate --ignore-hold dist-upgrade
  environment: { LC_ALL: C }
  register: patch_plan
  changed_when: false
  check_mode: false

- name: See whether a reboot is needed
  ansible.builtin.stat:
    path: "{{ patch_reboot_file }}"
  register: patch_marker

- name: Sum it up
  vars:
    lines: "{{ patch_plan.stdout_lines | select('match', 'Inst ') | list }}"
  ansible.builtin.set_fact:
    patch_pending: "{{ lines | map('split') | map(attribute=1) | list }}"
    patch_security: "{{ lines | select('search', '(?i)\\(.*security') | list }}"
    patch_needs_reboot: "{{ patch_marker.stat.exists }}"
