# shellcheck shell=bash
# The builds that more than one script makes. Needs common.sh.

# Only a folder's first configuration reads this, so one that was made for Make stays usable.
export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}

# Reads names that end in NUL.
digest_of_files() { sort -z | xargs -0 sha256sum | sha256sum; }

# A digest of all that the page is built from.
page_digest() {
  find web locales -mindepth 1 \( -name node_modules -o -name dist -o -name e2e -o -name test-results \
    -o -name playwright-report -o -name gallery \) -prune -o -type f -print0 | digest_of_files
}

build_page() {
  local stamp=.cache/page-digest digest
  digest=$(page_digest)
  [[ -f web/dist/index.html && -f $stamp && $(<$stamp) == "$digest" ]] && return
  need_npm_packages
  say "Building the page"
  quietly npm run --prefix web build || fail "the page did not build."
  mkdir -p "${stamp%/*}"
  echo "$digest" >$stamp
}

# configure PRESET [CMAKE_FLAG...]
configure() {
  quietly cmake --preset "$@" || fail "CMake could not configure the $1 build."
}

# compile FOLDER [TARGET...]
compile() {
  cmake --build "$1" --parallel "$(job_count)" ${2:+--target} "${@:2}" ||
    fail "the build in $1/ failed."
}

# Leaves build/sambiki, with the page inside.
build_game() {
  need_packages "${BUILD_PACKAGES[@]}"
  build_page
  [[ -f build/build.ninja || -f build/Makefile ]] || configure release
  [[ -x build/sambiki ]] || say "Compiling the game. This takes some minutes, but only once."
  compile build sambiki manual
}

# Leaves build-wasm/engine.js and engine.wasm.
build_engine() {
  need_packages "${SITE_PACKAGES[@]}"
  need_source utf8proc
  local flags=(-DUTF8PROC_SOURCE="$SOURCES/utf8proc")
  if [[ $TOOLS == conda ]]; then
    # It brings a Clang of its own, so it cannot share a folder with the other tools.
    local home=$PWD/.tools/emscripten
    need_from_conda "$home" emscripten
    local -x PATH=$home/bin:$PATH CONDA_PREFIX=$home
    flags+=(--toolchain "$home"/lib/emscripten-*/cmake/Modules/Platform/Emscripten.cmake)
  fi
  configure wasm "${flags[@]}"
  # Emscripten's own scripts need Debian's Node.js modules, which only Debian's Node.js looks for.
  NODE_PATH=/usr/share/nodejs compile build-wasm engine
}

# Leaves dist/site.
build_site() {
  build_engine
  need_npm_packages
  say "Building the static site"
  quietly npm exec --prefix web -- vite build web --config web/vite.offline.config.ts ||
    fail "the static site did not build."
}

configure_sanitize() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLANG_PACKAGES[@]}"
  configure sanitize
}

game_version() { sed -n 's/^project(sambiki VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt; }

# pack FOLDER FILE: has CPack make FILE from that build.
pack() {
  say "Packing $2"
  quietly cpack --config "$1/CPackConfig.cmake" -B "$PWD/$1" || fail "CPack failed."
  mkdir -p dist
  mv "$1/${2##*/}" "$2"
}

package_file() { echo "dist/sambiki_$(game_version)_$(dpkg --print-architecture).deb"; }

# Leaves the file that package_file names.
build_package() {
  [[ $TOOLS == apt ]] || fail "the Debian package is built from apt's libraries, not conda-forge's."
  need_packages "${DEB_PACKAGES[@]}"
  build_game
  pack build "$(package_file)"
}
