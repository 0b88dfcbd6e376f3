# shellcheck shell=bash
# Proves that a command serves a whole game. Needs common.sh.

# expect_page_and_game ADDRESS: fetches the page and its files, and plays with the example client.
expect_page_and_game() {
  no_proxy='*' python3 - "$1" <<'PYTHON'
import re, sys, urllib.request
page = urllib.request.urlopen(sys.argv[1]).read().decode()
files = re.findall(r'(?:src|href)="\./([^"]+)"', page)
assert any(name.endswith(".js") for name in files), "the page has no script"
for name in files:
    assert urllib.request.urlopen(f"{sys.argv[1]}/{name}").read(), f"{name} is empty"
PYTHON
  no_proxy='*' timeout 300 python3 examples/client.py "$1" | grep -E '^The team (won|lost)$' ||
    fail "the game did not end."
}

# expect_whole_game FOLDER COMMAND...
#
# Starts COMMAND, which takes the flags of `sambiki serve`, with its data and log in FOLDER.
expect_whole_game() {
  local log=$1/server.log address=
  : >"$log"
  env -u DISPLAY -u WAYLAND_DISPLAY -u BROWSER "${@:2}" --port 0 --data "$1/data" >>"$log" 2>&1 &
  server=$!
  until address=$(grep -m1 -oE 'http://(localhost|127\.0\.0\.1):[0-9]+' "$log"); do
    kill -0 $server 2>/dev/null || fail "the server did not start:"$'\n'"$(<"$log")"
    sleep 0.1
  done
  address=${address%%$'\n'*}
  expect_page_and_game "$address"

  kill $server
  wait $server || fail "the server did not stop cleanly:"$'\n'"$(<"$log")"
  server=
}

# For an EXIT trap: ends a server that a failure left running.
end_server() { [[ -z ${server:-} ]] || kill "$server" 2>/dev/null || true; }
