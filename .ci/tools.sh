# Installs what the tests need beyond Node, where it is missing: Debian's packages, and two from conda-forge.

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

  export CODE_SERVER_BIN=${CODE_SERVER_BIN:-$(from_conda_forge code-server)}
  # Debian's Neovim is too old for the set-up that the manual gives first, so both are tested.
  export NVIM_BIN=${NVIM_BIN:-$(from_conda_forge nvim)}
  [[ -x $CODE_SERVER_BIN/code-server && -x $NVIM_BIN/nvim ]]
}

# Prints the folder that holds the program. code-server's wrapper does not quote paths, so it must have no space.
from_conda_forge() {
  local prefix=${TMPDIR:-/tmp}/urlscope-tools/$1
  [[ -x $prefix/bin/$1 ]] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$1" >&2
  echo "$prefix/bin"
}
