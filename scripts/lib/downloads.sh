# shellcheck shell=bash
# The downloads, which need nothing installed. Needs common.sh.

need_download_sources() {
  local name
  for name in "${DOWNLOAD_SOURCES[@]}"; do need_source "$name"; done
  [[ -f $SOURCES/sqlite3/sqlite3.c ]] ||
    quietly make -C "$SOURCES/sqlite3" -f Makefile.linux-gcc TOP=. BCC=gcc sqlite3.c ||
    fail "SQLite's source could not be prepared."
}

# configure_static PLATFORM CMAKE_SYSTEM COMPILER PACKAGE
configure_static() {
  [[ $TOOLS == apt && $(</etc/debian_version) == 12.* ]] ||
    fail "the $1 download is built on Debian 12, or in a container of it."
  need_packages "${DOWNLOAD_PACKAGES[@]}"
  # The compiler for this machine's own processor has that name too, but no such package.
  have "$3" || need_packages "$4"
  need_download_sources
  build_page
  configure release -B "build-$1" -DSAMBIKI_DOWNLOAD="$1" -DCMAKE_SYSTEM_NAME="$2" \
    -DCMAKE_CXX_COMPILER="$3" -DCMAKE_C_COMPILER="${3/g++/gcc}"
}

configure_macos() {
  [[ $OSTYPE == darwin* && macos-$(uname -m) == "$1" ]] ||
    fail "the $1 download is built on such a Mac."
  need_packages "${BUILD_PACKAGES[@]}"
  build_page
  configure release -B "build-$1" -DSAMBIKI_DOWNLOAD="$1" -DCMAKE_OSX_DEPLOYMENT_TARGET=13.3
}

download_file() {
  local ending=tar.gz
  [[ $1 != windows-* ]] || ending=zip
  echo "dist/sambiki_$(game_version)_$1.$ending"
}

# build_download PLATFORM: leaves the file that download_file names.
build_download() {
  case $1 in
    linux-x86_64) configure_static "$1" Linux x86_64-linux-gnu-g++ g++-x86-64-linux-gnu ;;
    linux-arm64) configure_static "$1" Linux aarch64-linux-gnu-g++ g++-aarch64-linux-gnu ;;
    windows-x86_64)
      configure_static "$1" Windows x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix
      ;;
    macos-arm64 | macos-x86_64) configure_macos "$1" ;;
    *) fail "there is no download for '$1'. See scripts/build-download --help." ;;
  esac
  say "Compiling the $1 download"
  compile "build-$1" sambiki
  pack "build-$1" "$(download_file "$1")"
}
