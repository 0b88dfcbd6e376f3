# shellcheck shell=bash
# Installs the packages of packages.sh: with apt where it has them, and otherwise from conda-forge.

# glibc 2.36 tells Debian 12 and Ubuntu 24.04, and their kin, from the releases that are too old.
apt_is_recent() {
  [[ -f /etc/debian_version ]] &&
    dpkg --compare-versions "$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)" ge 2.36
}

TOOLS=${SAMBIKI_TOOLS:-$(apt_is_recent && echo apt || echo conda)}
[[ $TOOLS == apt || $TOOLS == conda ]] || fail "SAMBIKI_TOOLS must be apt or conda, not '$TOOLS'."

CONDA_HOME=$PWD/.tools/conda
CONDA_COMPILER=gxx
[[ $OSTYPE != darwin* ]] || CONDA_COMPILER=clangxx
if [[ $TOOLS == conda ]]; then
  export PATH=$CONDA_HOME/bin:$PATH CMAKE_PREFIX_PATH=$CONDA_HOME
  export CXX=$CONDA_HOME/bin/${CONDA_COMPILER%xx}++
fi
if [[ $OSTYPE == darwin* ]]; then
  SDKROOT=$(xcrun --show-sdk-path 2>/dev/null) ||
    fail "Apple's command line tools are missing. Run: xcode-select --install"
  export SDKROOT
fi

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# With no sources to draw on, apt can meet a need only by what is installed.
apt_has() {
  apt-get satisfy --simulate --no-remove -o Dir::Etc::SourceList=/dev/null \
    -o Dir::Etc::SourceParts=/dev/null -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
    "$@" &>/dev/null
}

need_from_apt() {
  apt_has "$@" && return
  local need missing=()
  while read -r need; do
    apt_has "$need" || missing+=("$need")
  done < <(printf '%s\n' "$@" | sort -u)

  local advice
  advice="As root, run: apt-get update && apt-get satisfy '$(IFS=, && echo "${missing[*]}")'"
  [[ -z ${SAMBIKI_NO_APT:-} ]] || fail "packages are missing. $advice"
  ((EUID == 0)) || have sudo || fail "packages are missing, and there is no sudo. $advice"
  say "Installing with apt: ${missing[*]}"
  as_root true || fail "packages are missing, and sudo refused. $advice"
  # One unreachable source fails the update, though the others may hold all that is needed.
  as_root apt-get update &>/dev/null || true
  quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get satisfy --yes --no-remove \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" ||
    fail "apt could not install the packages. $advice"
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# need_from_conda FOLDER PACKAGE...
need_from_conda() {
  local folder=$1 need missing=() client action=create
  while read -r need; do
    grep -qsxF "$need" "$folder/asked-for" || missing+=("$need")
  done < <(printf '%s\n' "${@:2}" | sort -u)
  ((${#missing[@]} > 0)) || return 0

  client=$(conda_client) ||
    fail "micromamba is missing. Install it (or mamba, or conda) with your system's package" \
      "manager, as in 'brew install micromamba', and try again. It is to fetch these from" \
      "conda-forge: ${missing[*]}"
  say "Fetching from conda-forge into ${folder#"$PWD/"}: ${missing[*]}"
  # A folder without the list is what an interrupted first fetch left.
  if [[ -f $folder/asked-for ]]; then action=install; else rm -rf "$folder"; fi
  MAMBA_ROOT_PREFIX=$PWD/.tools/mamba CONDA_PKGS_DIRS=$PWD/.tools/mamba/pkgs \
    quietly "$client" $action --quiet --yes --prefix "$folder" \
    --override-channels --channel conda-forge "${missing[@]}" ||
    fail "could not fetch these from conda-forge: ${missing[*]}"
  printf '%s\n' "${missing[@]}" >>"$folder/asked-for"
  hash -r
}

# Installs those of the entries that are missing. With none missing it needs no rights or network.
need_packages() {
  local entry names=()
  for entry; do
    if [[ $TOOLS == apt ]]; then
      names+=("${entry%:*}")
    elif [[ $entry != *: ]]; then
      names+=("${entry##*:}")
    fi
  done
  ((${#names[@]} > 0)) || return 0
  if [[ $TOOLS == apt ]]; then
    need_from_apt "${names[@]}"
  else
    need_from_conda "$CONDA_HOME" "${names[@]}"
  fi
}

SOURCES=$PWD/.cache/sources

# need_source NAME: unpacks that source package into $SOURCES/NAME, for a target that has no build
# of it. apt gets lists of its own, so the system's stay as they are, and no rights are needed.
need_source() {
  [[ ! -d $SOURCES/$1 ]] || return 0
  local label
  local apt=(apt-get -o Dir::State::Lists="$SOURCES/lists" -o Dir::Cache="$SOURCES"
    -o Dir::Etc::SourceList="$SOURCES/sources.list" -o Dir::Etc::SourceParts=/dev/null)
  [[ $TOOLS == apt ]] ||
    fail "the source of $1 is missing, and conda-forge has none. Unpack it into $SOURCES/$1."
  need_packages dpkg-dev
  say "Fetching the source of $1"
  rm -rf "$SOURCES/fetched"
  mkdir -p "$SOURCES/lists/partial" "$SOURCES/fetched"
  for label in Debian Ubuntu; do
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
      "Label: $label" 'Identifier: Packages'
  done | sort -u >"$SOURCES/sources.list"
  "${apt[@]}" update &>/dev/null || true
  quietly env -C "$SOURCES/fetched" "${apt[@]}" source "$1" ||
    fail "apt could not fetch the source of $1. As root, run apt-get update, and try again."
  mv "$SOURCES/fetched/$1"-*/ "$SOURCES/$1"
}
