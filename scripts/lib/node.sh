# shellcheck shell=bash
# Node.js and the page's npm packages. Needs common.sh.

NODE_MAJOR=22
NODE_HOME=$PWD/.tools/node
PATH=$NODE_HOME/bin:$NODE_HOME/node_modules/.bin:$PATH

# Vite needs Node.js 20.19 or 22.12, and Debian 12 has 18.
node_is_recent() {
  have node && have npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)'
}

# Debian's npm runs only on Debian's Node.js, so the new one gets an npm of its own.
fetch_node_with_npm() {
  have npm || need_packages npm ca-certificates
  node_is_recent && return
  say "Fetching Node.js $NODE_MAJOR with npm into .tools/"
  mkdir -p "$NODE_HOME"
  quietly npm install --prefix "$NODE_HOME" --ignore-scripts --no-audit --no-fund \
    "node-$(node -p 'process.platform + "-" + process.arch')@$NODE_MAJOR" npm@11
}

need_node() {
  node_is_recent && return
  rm -rf "$NODE_HOME"
  hash -r
  if [[ $TOOLS == conda ]] || conda_client >/dev/null; then
    need_from_conda "$NODE_HOME" "nodejs=$NODE_MAJOR"
  else
    fetch_node_with_npm || true
  fi
  hash -r
  node_is_recent || fail "could not fetch Node.js. Install version $NODE_MAJOR or later, and try again."
}

need_npm_packages() {
  need_node
  local stamp=web/node_modules/.installed-lock.json
  cmp -s web/package-lock.json $stamp && return
  # A link leads to packages that another checkout keeps, and npm would empty them.
  [[ -L web/node_modules ]] && return
  say "Installing the page's npm packages into web/node_modules/"
  quietly npm ci --prefix web --no-audit --no-fund || fail "npm could not install the page's packages."
  cp web/package-lock.json $stamp
}
