- name: Install the updates
  ansible.builtin.dnf:
    name: "*"
    state: latest
    update_cache: true

- name: List what is pending, locked and excluded packages too, and which of that is for security
  ansible.builtin.command:
    # Without the first two options, dnf passes over a repository that it cannot reach, and finds nothing pending.
    cmd: >-
      dnf --refresh --setopt=*.skip_if_unavailable=false --disableexcludes=all --disableplugin=versionlock
      --quiet check-update {{ item }}
  loop: ["", --security]
  register: patch_plan
  changed_when: false
  failed_when: patch_plan.rc not in [0, 100] # 100 says that there are updates
  check_mode: false

- name: See whether a reboot is needed
  ansible.builtin.command:
    cmd: dnf needs-restarting --reboothint
  environment: { LC_ALL: C }
  register: patch_hint
  changed_when: false
  failed_when: patch_hint.rc > 1 or 'No such command' in patch_hint.stderr
  check_mode: false

- name: Sum it up
  vars:
    package: '^(\S+\.\w+)\s'
  ansible.builtin.set_fact:
    patch_pending: "{{ patch_plan.results[0].stdout | regex_findall(package, multiline=true) }}"
    patch_security: "{{ patch_plan.results[1].stdout | regex_findall(package, multiline=true) }}"
    patch_needs_reboot: "{{ patch_hint.rc == 1 }}"
