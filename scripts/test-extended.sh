#!/bin/sh
# The tests that need heavy tools or root. They run in network, mount and process namespaces of their own,
# where they can add users and try names that do not resolve, and where act's servers can bind no real address.
set -eu
cd "$(dirname "$0")/.."

if [ "${ROLLCALL_TEST_NAMESPACE:-}" ]; then
  ip link set lo up
  mount -t tmpfs none /run
  mkdir /run/sshd
  # One file at a time, since they share the namespace's users.
  exec node_modules/.bin/vitest run --project extended --no-file-parallelism "$@"
fi

packages=/usr/lib/python3/dist-packages
scripts/setup.sh /usr/bin/ansible-playbook=ansible-core $packages/ansible_mitogen=ansible-mitogen \
  $packages/ansible_collections/ansible/netcommon=ansible $packages/paramiko=python3-paramiko $packages/ncclient=python3-ncclient \
  ip=iproute2 sshpass=sshpass sudo=sudo rsync=rsync podman=podman runc=runc pgrep=procps chromium=chromium pdftotext=poppler-utils \
  zsh=zsh make=make packer=packer ansible-runner=python3-ansible-runner $packages/apt=python3-apt \
  dnf=dnf $packages/dnf-plugins/versionlock.py=dnf-plugins-core rpmbuild=rpm createrepo_c=createrepo-c
command -v act >/dev/null || PATH=$PATH:$(scripts/tools.sh act act)
if ! command -v promtool >/dev/null; then
  # Unpacked, not installed: the package would start a Prometheus server.
  unpacked=${XDG_CACHE_HOME:-$HOME/.cache}/rollcall-tools/prometheus
  if [ ! -x "$unpacked/usr/bin/promtool" ]; then
    mkdir -p "$unpacked"
    (cd "$unpacked" && apt-get download -qq prometheus && dpkg-deb -x prometheus_*.deb . && rm prometheus_*.deb)
  fi
  PATH=$PATH:$unpacked/usr/bin
fi

npms=${XDG_CACHE_HOME:-$HOME/.cache}/rollcall-tools/npm
for major in 10 11 12; do
  [ -d "$npms/$major/node_modules/npm" ] || npm install --silent --no-audit --no-fund --prefix "$npms/$major" "npm@$major"
done
# npm 12 does not run on Node.js 20.
node=$(scripts/tools.sh node nodejs=24)

[ "$(id -u)" = 0 ] || sudo=sudo
isolated() {
  ${sudo:-} env PATH="$PATH:/usr/sbin" ROLLCALL_TEST_NAMESPACE=1 ROLLCALL_TEST_NPMS="$npms" ROLLCALL_TEST_NODE="$node" "$@"
}
unshare="unshare --net --mount --pid --fork --mount-proc --kill-child scripts/test-extended.sh"

if [ $# -gt 0 ]; then
  isolated $unshare "$@"
else
  # Each file gets namespaces of its own, so that three can run at once. Its output is shown whole, when it ends.
  find test/extended -name '*.test.ts' | sort |
    isolated xargs -P 3 -n 1 sh -c 'output=$('"$unshare"' "$0" 2>&1); code=$?; printf "%s\n" "$output"; [ $code = 0 ]'
fi
