# Debian and Ubuntu make this file when an update needs a reboot.
patch_reboot_file: /var/run/reboot-required
