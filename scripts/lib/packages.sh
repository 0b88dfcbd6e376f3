# shellcheck shell=bash disable=SC2034
# The packages that each job needs, for need_packages in install.sh. An entry is one of:
#
#   NAME          the same name in apt and in conda-forge
#   APT:CONDA     APT may list alternatives and versions, as a Debian package's Depends field does
#   APT:          nothing from conda-forge

HEADER_PACKAGES=(
  'libboost1.81-dev|libboost-dev(>=1.81):libboost-devel'
  libexpected-dev:cpp-expected
  libfmt-dev:fmt
  libtomlplusplus-dev:tomlplusplus
  nlohmann-json3-dev:nlohmann_json
)
BUILD_PACKAGES=(
  "g++:$CONDA_COMPILER" cmake ninja-build:ninja coreutils
  "${HEADER_PACKAGES[@]}"
  'libboost-url1.81-dev|libboost-url-dev(>=1.81):'
  libcli11-dev:cli11
  libsodium-dev:libsodium
  libsqlite3-dev:libsqlite
  libsqlitecpp-dev:sqlitecpp
  libutf8proc-dev:libutf8proc
  zlib1g-dev:zlib
)
TEST_PACKAGES=(libgtest-dev:gtest libgmock-dev:gmock python3:python)
BROWSER_PACKAGES=(
  'chromium-headless-shell|chromium|chromium-browser:' 'firefox-esr|firefox:'
  'webkit2gtk-driver|webkitgtk-webdriver:' xvfb: xauth:
  fonts-dejavu-core: fonts-noto-color-emoji:
)
SITE_PACKAGES=(emscripten: cmake ninja-build:ninja librsvg2-bin:librsvg "${HEADER_PACKAGES[@]}")

# Clang's tools are version 16 where the system has that, and otherwise the system's own.
CLANG_PACKAGES=(
  'clang-16|clang(>=1:16):clangxx>=16'
  'libclang-rt-16-dev|libclang-rt-dev(>=1:16):compiler-rt'
  'llvm-16|llvm(>=1:16):llvm-tools'
)
FORMAT_PACKAGES=('clang-format-16|clang-format(>=1:16):clang-format')
# Version 22 passes over library headers, which halves its time.
TIDY_PACKAGES=('clang-tidy-22|clang-tidy(>=1:16):clang-tools')
SHELL_PACKAGES=(shellcheck shfmt:go-shfmt)
PYTHON_PACKAGES=(black pyflakes3:pyflakes)

DEB_PACKAGES=(dpkg-dev: file: man-db:)
DOWNLOAD_PACKAGES=("${BUILD_PACKAGES[@]}" make: tcl:)
# Debian's source packages of the libraries that cmake/SourceLibraries.cmake compiles.
DOWNLOAD_SOURCES=(libsodium sqlite3 sqlitecpp utf8proc zlib)
