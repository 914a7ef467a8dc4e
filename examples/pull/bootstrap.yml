# Makes each node pull its own configuration, and leave a heartbeat for `rollcall heartbeats`.
# A node needs ansible-pull, git and flock.
#
#   ansible-playbook bootstrap.yml -i inventory --become -e pull_url=https://git.example.com/site.git
#
# Set the variables below with -e too, since a play's own outrank the inventory.
# For pull_heartbeat_to, root on each node needs a key for the drop account, and the drop host's key in known_hosts.
# Confine that account with `ForceCommand internal-sftp`. Nodes that share one can overwrite each other's files.
- name: Schedule ansible-pull with a heartbeat
  hosts: all
  gather_facts: true
  vars:
    pull_minutes: 30 # A divisor of 60, since cron counts from the hour.
    pull_splay_seconds: 300 # The longest random wait before a pull.
    pull_arguments: [local.yml]
    pull_heartbeat_to: "" # USER@HOST:FOLDER, to which each node sends its heartbeat by SFTP.
    pull_scheduler: "{{ 'systemd' if ansible_facts.service_mgr == 'systemd' else 'cron' }}"
    pull_folder: /var/lib/rollcall # For the checkout, the heartbeat and the last output.
    pull_script: /usr/local/sbin/rollcall-pull
    pull_path: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
    pull_cron_folder: /etc/cron.d
    pull_unit_folder: /etc/systemd/system
    pull_command: >-
      {{ ([pull_script, inventory_hostname, pull_folder, pull_splay_seconds | string, '--url', pull_url] + pull_arguments)
      | map('quote') | join(' ') }}
  tasks:
    - name: Check the settings
      ansible.builtin.assert:
        that:
          - pull_url is defined
          - pull_minutes | int > 0 and 60 % (pull_minutes | int) == 0
          - pull_splay_seconds | int < pull_minutes | int * 60
          - pull_scheduler in ['systemd', 'cron']
        quiet: true

    - name: Install the script
      ansible.builtin.copy:
        src: rollcall-pull
        dest: "{{ pull_script }}"
        mode: "0755"

    - name: Install the cron entry
      when: pull_scheduler == 'cron'
      ansible.builtin.template:
        src: rollcall-pull.cron.j2
        dest: "{{ pull_cron_folder }}/rollcall-pull"
        mode: "0644"

    - name: Install the service and its timer
      when: pull_scheduler == 'systemd'
      loop: [rollcall-pull.service, rollcall-pull.timer]
      ansible.builtin.template:
        src: "{{ item }}.j2"
        dest: "{{ pull_unit_folder }}/{{ item }}"
        mode: "0644"

    - name: Start the timer
      when: pull_scheduler == 'systemd'
      tags: [start]
      ansible.builtin.systemd:
        name: rollcall-pull.timer
        enabled: true
        state: started
        daemon_reload: true
