#!/usr/bin/env bash
# Installs Debian packages, or says which to get. It prints only to standard error.
set -uo pipefail
exec >&2

as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)

echo "Installing with apt-get: $*"
if command -v apt-get >/dev/null; then
  # One unreachable source need not stop the rest.
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" && exit
fi
echo "That failed. Install these packages, or your system's equivalents: $*"
echo "For an LLVM of your own, set LLVM_CONFIG to its llvm-config."
exit 1
