# shellcheck shell=bash
# The steps of ./check. Each installs and builds what it needs, so that any can be run alone.

FUZZ_RUNS=${FUZZ_RUNS:-5000}

# A whole check has time to build each folder's tests only once. These, which the fuzzers need
# anyway, run under the sanitizers, and all the others in the release build.
SANITIZED_FOLDERS='core|rules|notation|words|present|campaign|referee'

web() {
  need_npm_packages
  NO_COLOR=1 npm run --prefix web --silent "$@"
}

# run_ctest FOLDER CHOICE: CHOICE is -R for the sanitized folders in a whole check, or -E for the others.
run_ctest() {
  local chosen=(--test-dir "$1" ${WHOLE_CHECK:+"$2" "^($SANITIZED_FOLDERS)\$"}) programs
  mapfile -t programs < <(ctest "${chosen[@]}" -N 2>/dev/null | sed -n 's/^ *Test *#[0-9]*: \(.*\)/\1_test/p')
  compile "$1" "${programs[@]}"
  # The service's tests leave their answers, to be held against the API's description.
  local -x SAMBIKI_ANSWERS=$PWD/$1/answers.jsonl
  rm -f "$SAMBIKI_ANSWERS"
  GTEST_BRIEF=1 ctest "${chosen[@]}" --parallel "$(job_count)" --timeout 600 --no-tests=error \
    --output-on-failure
  # CTest counts programs, and would hide a test that skipped itself.
  awk '/^\[  PASSED  \]/ { passed += $4 } /^\[  SKIPPED \] [0-9]+ test/ { skipped += $4 }
    END { print passed + 0 " passed, 0 failed, " skipped + 0 " skipped" }' "$1/Testing/Temporary/LastTest.log"
  [[ " ${programs[*]} " != *" service_test "* ]] || web test -- api/answers
  rm -f "$SAMBIKI_ANSWERS"
}

# Each release of Clang has opinions of its own, and code cannot suit them all.
warn_unless_version() {
  have "$1-$2" || echo "1 skipped: $1 is not version $2, so its findings are only warnings"
}

step_format() {
  need_packages "${FORMAT_PACKAGES[@]}"
  local format=(clang-format-16 --Werror)
  have clang-format-16 || format=(clang-format)
  find src apps bench fuzz -name '*.[ch]pp' -exec "${format[@]}" --dry-run {} +
  warn_unless_version clang-format 16
}

step_shell() {
  need_packages "${SHELL_PACKAGES[@]}"
  local scripts
  mapfile -t scripts < <(shfmt --find play check .ci/run scripts bench packaging)
  shfmt --diff "${scripts[@]}"
  shellcheck "${scripts[@]}"
}

step_python() {
  need_packages "${PYTHON_PACKAGES[@]}"
  black --check --diff --line-length 100 examples scripts
  "$(command -v pyflakes3 || echo pyflakes)" examples scripts
}

step_lint() { web lint; }
step_types() { web typecheck; }
step_unit() { web test; }

step_tidy() {
  scripts/tidy
  warn_unless_version clang-tidy 22
}

step_includes() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLANG_PACKAGES[@]}"
  configure dev -B build-includes -DCMAKE_UNITY_BUILD=OFF --toolchain "$PWD/cmake/Clang.cmake"
  local only=(src apps bench fuzz)
  # Taking all of them costs three minutes, which a whole check cannot spare.
  [[ -z ${WHOLE_CHECK:-} ]] || mapfile -t only < <(git diff --name-only HEAD~ -- "${only[@]}")
  python3 scripts/lib/includes.py build-includes "$(job_count)" "${only[@]}"
}

step_build() {
  need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  build_page
  configure release -DSAMBIKI_TESTS=ON
  compile build sambiki manual
}

step_test() {
  step_build
  run_ctest build -E
}

step_sanitize() {
  configure_sanitize
  UBSAN_OPTIONS=print_stacktrace=1 run_ctest build-sanitize -R
}

# A fixed seed and count make this the same run each time. FUZZ_RUNS lengthens it.
step_fuzz() {
  configure_sanitize
  compile build-sanitize fuzzers
  local fuzzer name found seeds
  for fuzzer in build-sanitize/fuzzers/*; do
    name=${fuzzer##*/} found=.cache/fuzz/${fuzzer##*/}
    rm -rf "$found"
    mkdir -p "$found"
    seeds=("fuzz/corpus/$name")
    [[ ! -f fuzz/$name.dict ]] || seeds+=("-dict=fuzz/$name.dict")
    "$fuzzer" -seed=1 -runs="$FUZZ_RUNS" -verbosity=0 -print_funcs=0 -print_final_stats=1 \
      -artifact_prefix="$found-" "$found" "${seeds[@]}"
  done
}

step_wasm() {
  build_game
  build_engine
  web test -- --config vite.offline.config.ts
}

step_e2e() {
  need_packages "${BROWSER_PACKAGES[@]}"
  build_game
  build_site
  web e2e
}

step_package() {
  if [[ $TOOLS == apt ]]; then scripts/test-package; else echo "1 skipped: this system has no .deb"; fi
}
