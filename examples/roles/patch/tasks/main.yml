# Installs every update. It does not reboot. `check_updates` then asks the host whether anything is left.
- name: Read the package lists
  ansible.builtin.command:
    # Without the option, apt only warns of a repository that it cannot reach.
    cmd: apt-get update -o APT::Update::Error-Mode=any
  changed_when: false
  check_mode: false
  when: ansible_facts.pkg_mgr == 'apt'
  tags: patch

- name: Install the updates with apt
  ansible.builtin.apt:
    upgrade: dist # `safe` leaves an update that needs a new package
  when: ansible_facts.pkg_mgr == 'apt'
  tags: patch

- name: Install the updates with dnf
  ansible.builtin.dnf:
    name: "*"
    state: latest
    update_cache: true
  when: ansible_facts.pkg_mgr in ['dnf', 'dnf5']
  tags: patch
