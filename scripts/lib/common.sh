# shellcheck shell=bash
# What every script shares. Sourcing it moves to the top of the checkout.
# What ./play runs must suit the Bash 3.2 of macOS.

set -euo pipefail
SCRIPT=$(cd "$(dirname "$0")" && pwd)/${0##*/}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

say() { printf '==> %s\n' "$*"; }

fail() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# Prints the comment at the top of the running script, which is its manual.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$SCRIPT"; }

# Compilers to run at once: one a core, but no more than fit in memory at 1.5 GB each.
job_count() {
  local cores memory
  cores=$(nproc)
  memory=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) / 1500000000))
  echo "${JOBS:-$((memory < 1 ? 1 : memory < cores ? memory : cores))}"
}

source scripts/lib/install.sh
source scripts/lib/packages.sh
source scripts/lib/node.sh
source scripts/lib/build.sh
