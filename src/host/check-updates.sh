#!/bin/sh
# Prints what this host's package manager knows of its updates. Rollcall reads the output on the controller.
# It only reads: it refreshes no list and changes no package. On apt it takes no lock and needs no root.
# Each part of the output starts with "@part NAME". "@exit N" follows a command with its exit code.

ask() {
  timeout -k 5 50 "$@"
  code=$?
  echo "@exit $code"
  return "$code"
}

# apt and dnf pass over some files that they may not read, and then report too little.
list_unreadable() {
  echo "@part unreadable"
  for file; do
    if [ -e "$file" ] && [ ! -r "$file" ]; then echo "$file"; fi
    if [ -d "$file" ] && [ ! -x "$file" ]; then echo "$file"; fi
  done
}

list_present() {
  echo "@part $1"
  shift
  for file; do
    if [ -s "$file" ]; then echo "${file##*/}"; fi
  done
}

# With these options apt keeps its cache in memory, and writes no log.
ask_apt() {
  ask "$@" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o Dir::Log::Planner= -o Debug::NoLocking=true
}

# shellcheck disable=SC2016,SC2086,SC2154 # dpkg and apt expand their own formats. apt-config sets four variables.
check_apt() {
  echo "@part apt"
  eval "$(timeout 10 apt-config shell lists Dir::State::lists/d etc Dir::Etc/d status Dir::State::status/f arch APT::Architecture)"
  echo "$arch"
  list_unreadable "$etc" "$etc"sources.list "$etc"sources.list.d "$etc"sources.list.d/*.list "$etc"sources.list.d/*.sources \
    "${lists%/*/}" "$lists" "$lists"*Release "$lists"*_Packages* "${status%/*}" "$status"
  list_present journal "${status%/*}"/updates/[0-9]*

  # The lists that the sources call for. apt is kept from loading them here, which is slow.
  echo "@part sources"
  ask_apt apt-get indextargets --no-release-info -o Dir::State::lists=/nonexistent/ \
    --format '$(FILENAME)|$(METAKEY)|$(RELEASE)|$(DESCRIPTION)' 'Created-By: Packages' || return
  list_present lists "$lists"*_Packages*
  echo "@part releases"
  for file in "$lists"*Release; do
    if [ -s "$file" ]; then set -- "$@" "$file"; fi
  done
  ask awk 'FNR == 1 { print "File: " FILENAME; split("", seen) }
    /^(Origin|Label|Suite|Codename|Version|Date|Architectures|No-Support-for-Architecture-all):/
    /^ / && $3 ~ /(^|\/)Packages(\.[a-z0-9]+)?$/ && !seen[$3]++ { print "Index:", $3, $2 }' "$@" /dev/null

  # Packages that are held or half installed, and kernels.
  echo "@part dpkg"
  packages=$(ask dpkg-query -W -f '${db:Status-Abbrev} ${binary:Package} ${Version} ${Architecture}\n')
  echo "$packages" | awk '!/^(ii|.[nc])  / || /^ii  linux-image-[0-9]/'
  names=$(echo "$packages" | awk '/^[a-z][^nc][ R] / { print $2 }')

  # Of each package that has a newer version: the versions down to the installed one, which apt marks with ***.
  echo "@part policy"
  set -f
  set -- $names
  set +f
  echo "@asked $#"
  policy=$(ask_apt apt-cache policy "$@" 2>&1 | awk '
    /^(@exit|[EWN]:) / { print; next }
    /^[^ ]+:$/ { text = ""; newer = 0; above = 1 }
    /^       +-?[0-9]+ .* Packages$/ { source = $0; sub(/^ *-?[0-9]+ /, "", source); if (!used[source]++) print "@used", source }
    above { text = text $0 "\n" }
    /^     [^ ]/ { newer = 1 }
    /^ \*\*\* / { answered++; above = 0; if (newer) printf "%s", text }
    END { print "@answered", answered + 0 }')
  printf '%s\n' "$policy"
  list_present lists-after "$lists"*_Packages*

  # Each new kernel has a new name. So a host without the kernel's metapackage is offered none.
  echo "@part kernels"
  case $packages in
    *"i  linux-image-"[a-z]*) ;;
    *"i  linux-image-$(uname -r)"*) ask_apt apt-cache pkgnames linux-image- ;;
  esac

  # What a plain upgrade would leave. With --print-uris it downloads and installs nothing.
  echo "@part kept-back"
  case $policy in *Candidate:*) ;; *) return ;; esac
  ask_apt apt-get upgrade --print-uris -y -o Dir::Cache::archives=/nonexistent/ -o APT::Get::Show-Versions=false 2>&1 |
    awk '/^[^ ]/ { kept = /have been kept back:$/; next } kept'
}

# -C keeps dnf to its cache. A repository with no cache is then an error, and is not passed over.
ask_dnf() {
  echo "@part $1"
  shift
  { said=$(timeout -k 5 50 dnf -C -q --setopt=skip_if_unavailable=0 '--setopt=*.skip_if_unavailable=0' "$@" 2>&1 >&3); } 3>&1
  code=$?
  printf '\n%s\n' "$said" | sed -n 's/^./@said &/p'
  echo "@exit $code"
  [ "$code" = 0 ] || [ "$code" = 100 ]
}

check_dnf() {
  case $(readlink -f "$(command -v dnf)") in
    */tdnf) return ;;
    */dnf5) repos="repo info" advisories=advisory newline='\n' && set -- '--setopt=disable_excludes=*' ;;
    *) repos=repoinfo advisories=updateinfo newline= && set -- --disableexcludes=all --disableplugin=versionlock ;;
  esac
  echo "@part dnf"
  list_unreadable /etc/dnf /etc/dnf/dnf.conf /etc/dnf/vars /etc/dnf/vars/* /etc/dnf/modules.d /etc/dnf/modules.d/* \
    /etc/yum.repos.d /etc/yum.repos.d/*.repo
  echo "@part locks"
  grep -hs '^[^#]' /etc/dnf/plugins/versionlock.list /etc/dnf/versionlock.toml

  # "$@" lifts the excludes and version locks, for these questions only.
  ask_dnf vendors "$@" repoquery --available --qf "%{repoid} %{vendor}$newline" || return
  # shellcheck disable=SC2086 # "repo info" is two words.
  ask_dnf repositories $repos | grep -E '^(@|Repo-id|Repo-updated|Repo ID| *Updated)'
  ask_dnf offered "$@" repoquery --upgrades --latest-limit=1 --qf "%{name}.%{arch} %{evr} %{repoid}$newline" || return
  ask_dnf advisories "$@" "$advisories" list --all --security || return
  ask_dnf unrestricted "$@" check-update || return
  if [ "$code" = 100 ]; then ask_dnf restricted check-update || return; fi
  ask_dnf restart '--disablerepo=*' needs-restarting -r
  echo "@part rpm"
  ask rpm -qa --qf '%{NAME}.%{ARCH} %{EVR} %{VENDOR}\n'
}

check_host() {
  echo "@part host"
  echo "user=$(id -u)"
  echo "kernel=$(uname -r)"
  echo "machine=$(uname -m)"
  echo "build=$(uname -v)"
  grep -sE '^[A-Z]+_CODENAME=' /etc/os-release
  for file in /.dockerenv /run/.containerenv /run/systemd/container; do
    if [ -e "$file" ]; then echo "container=yes"; fi
  done
  if [ -e /run/reboot-required ]; then echo "marker=yes"; fi
  echo "@part marker"
  grep -s . /run/reboot-required.pkgs
  list_present boot /boot/vmlinu[xz]-*

  # A host may have a package manager that is not its own.
  if [ -e /etc/debian_version ]; then
    if command -v apt-get >/dev/null; then check_apt; fi
  elif ! grep -qsE '^ID(_LIKE)?=.*(suse|alpine|arch)' /etc/os-release; then
    if command -v dnf >/dev/null && command -v rpm >/dev/null; then check_dnf; fi
  fi
}

# The count of lines shows that none was lost. The pipe keeps colours and pagers away.
main() {
  export LC_ALL=C LANGUAGE=C TZ=UTC PATH="$PATH:/usr/bin:/bin"
  printf '\n%s\n' "@rollcall-updates begin"
  check_host 2>&1 | awk '{ print } END { print "@rollcall-updates end", NR }'
  return 0
}

main </dev/null
