- name: Install the updates
  ansible.builtin.dnf:
    name: "*"
    state: latest
    update_cache: true

- name: List what is pending, and which of that is for security
  ansible.builtin.command:
    cmd: dnf --quiet --setopt=*.skip_if_unavailable=false check-update {{ item }}
  loop: ["", --security]
  register: patch_plan
  changed_when: false
  failed_when: patch_plan.rc not in [0, 100] # 100 says that there are updates
  check_mode: false

- name: See whether a reboot is needed
  ansible.builtin.command:
    cmd: dnf needs-restarting --reboothint
  register: patch_hint
  changed_when: false
  failed_when: patch_hint.rc > 1 or 'No such command' in patch_hint.stderr
  check_mode: false

- name: Sum it up
  vars:
    package: '^(\S+\.(?:noarch|x86_64|i686|aarch64|ppc64le|s390x))\s'
  ansible.builtin.set_fact:
    patch_pending: "{{ patch_plan.results[0].stdout | regex_findall(package, multiline=true) }}"
    patch_security: "{{ patch_plan.results[1].stdout | regex_findall(package, multiline=true) }}"
    patch_needs_reboot: "{{ patch_hint.rc == 1 }}"
