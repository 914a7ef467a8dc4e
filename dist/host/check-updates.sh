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
    --format '$(FILENAME)|$(METAKEY)|$(RELEASE)|$(COMPONENT)|$(DESCRIPTION)' 'Created-By: Packages' || return
  list_present lists "$lists"*_Packages*
  echo "@part releases"
  for file in "$lists"*Release; do
    if [ -s "$file" ]; then set -- "$@" "$file"; fi
  done
  ask awk 'FNR == 1 { print "File: " FILENAME; split("", seen) }
    /^(Origin|Label|Suite|Codename|Date|Architectures|No-Support-for-Architecture-all):/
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
  ask_apt apt-cache policy "$@" | awk '
    /^(@exit|[EWN]:) / { print; next }
    /^[^ ]+:$/ { text = ""; newer = 0; above = 1 }
    /^       +-?[0-9]+ .* Packages$/ { source = $0; sub(/^ *-?[0-9]+ /, "", source); if (!used[source]++) print "@used", source }
    above { text = text $0 "\n" }
    /^     [^ ]/ { newer = 1 }
    /^ \*\*\* / { answered++; above = 0; if (newer) printf "%s", text }
    END { print "@answered", answered + 0 }'
  list_present lists-after "$lists"*_Packages*

  # What a plain upgrade would leave. With --print-uris it downloads and installs nothing.
  echo "@part kept-back"
  ask_apt apt-get upgrade --print-uris -y -o APT::Get::Show-Versions=false 2>&1 |
    awk '/^[^ ]/ { kept = /have been kept back:$/; next } kept'
}

check_host() {
  echo "@part host"
  echo "user=$(id -u)"
  echo "kernel=$(uname -r)"
  echo "build=$(uname -v)"
  grep -sE '^(ID|ID_LIKE|[A-Z]+_CODENAME)=' /etc/os-release
  for file in /.dockerenv /run/.containerenv /run/systemd/container; do
    if [ -e "$file" ]; then echo "container=yes"; fi
  done
  if [ -e /run/reboot-required ]; then echo "marker=yes"; fi
  echo "@part marker"
  grep -s . /run/reboot-required.pkgs
  list_present boot /boot/vmlinu[xz]-*

  if [ -e /etc/debian_version ]; then
    if command -v apt-get >/dev/null; then check_apt; fi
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
