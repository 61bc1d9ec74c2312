#!/usr/bin/env bash
# Prints the llvm-config to build against, installing LLVM first if there is none.
# With a major version as its argument, it insists on that version.
set -euo pipefail

wanted=${1:-}

usable() {
  local major
  major=$("$1" --version 2>/dev/null | cut -d. -f1) &&
    [ "$major" -ge 19 ] && [ -e "$("$1" --includedir)/llvm/IR/Function.h" ]
}

find_llvm() {
  local names=(llvm-config-{23..19} llvm-config llvm-config-{24..40}) name
  [ -z "$wanted" ] || names=("llvm-config-$wanted")
  for name in "${names[@]}"; do
    if usable "$name"; then
      command -v "$name"
      return
    fi
  done
}

# The build says what is wrong with the user's own choice.
if [ -z "$wanted" ] && [ -n "${LLVM_CONFIG:-}" ]; then
  echo "$LLVM_CONFIG"
  exit
fi

packages=()
[ -n "$(find_llvm)" ] || packages+=("llvm-${wanted:-22}-dev")
command -v c++ >/dev/null || packages+=(g++)
if command -v dpkg >/dev/null; then
  [ -e /usr/include/zstd.h ] || packages+=(libzstd-dev)
  [ -e /usr/include/zlib.h ] || packages+=(zlib1g-dev)
fi
[ ${#packages[@]} -eq 0 ] || "$(dirname "$0")/install.sh" "${packages[@]}"
find_llvm
