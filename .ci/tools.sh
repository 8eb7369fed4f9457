# Installs what the tests need beyond Node, where it is missing: Debian's packages, and code-server from conda-forge.

declare -A DEBIAN_PACKAGES=(
  [chromium]='chromium fonts-liberation'
  [nvim]=neovim
  [python3]=python3
  [perl]=perl
  [ruby]=ruby
  [php]=php-cli
  [cc]='gcc libc6-dev'
  [java]=default-jdk-headless
)

install_tools() {
  local missing=() as_root=() program
  for program in "${!DEBIAN_PACKAGES[@]}"; do
    command -v "$program" >/dev/null || read -ra missing <<<"${missing[*]} ${DEBIAN_PACKAGES[$program]}"
  done
  if ((${#missing[@]} > 0)); then
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
  fi

  if [[ -z ${CODE_SERVER_BIN:-} ]] && ! command -v code-server >/dev/null; then
    # Its wrapper does not quote paths, so it goes where there is no space.
    local prefix=${TMPDIR:-/tmp}/urlscope-tools/code-server
    [[ -x $prefix/bin/code-server ]] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge code-server
    export CODE_SERVER_BIN=$prefix/bin
  fi
}
