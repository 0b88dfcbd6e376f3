# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and their installation.

BUILD_PACKAGES=(
  g++ cmake ninja-build pkg-config
  libboost1.81-dev libcli11-dev libexpected-dev libfmt-dev libsodium-dev
  libsqlite3-dev libsqlitecpp-dev libtomlplusplus-dev nlohmann-json3-dev zlib1g-dev
)
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev python3)
CLANG_PACKAGES=(clang-16 libclang-rt-16-dev llvm-16)
LINT_PACKAGES=(clang-format-16 clang-tidy-16 shellcheck shfmt black pyflakes3)
SITE_PACKAGES=(
  emscripten cmake ninja-build librsvg2-bin
  libboost1.81-dev libexpected-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev
)
BROWSER_PACKAGES=(chromium fonts-dejavu-core fonts-noto-color-emoji)
RELEASE_PACKAGES=(dpkg-dev file man-db)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing. With none missing it needs no rights.
need_packages() {
  if ! have dpkg-query; then
    say "This system has no apt, so it must already have what Debian calls: $*"
    return
  fi

  local installed package missing=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* || " ${missing[*]} " == *" $package "* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local advice="As root, run: apt-get update && apt-get install ${missing[*]}"
  [[ -z ${SAMBIKI_NO_APT:-} ]] || fail "packages are missing. $advice"
  say "Installing Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    have sudo || fail "packages are missing, and there is no sudo. $advice"
    sudo true || fail "packages are missing, and sudo refused. $advice"
  fi
  # One unreachable source fails the update, though the others may hold all that is needed.
  quietly as_root apt-get update || true
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" ||
    fail "apt could not install the packages. $advice"
}
