# shellcheck shell=bash
# The Debian packages that each script needs, and the one way to install them.

# shellcheck disable=SC2034 # The scripts that source this file use the lists.
tool_packages=( # Enough for -Dapp=false.
  libc6-dev meson ninja-build pkgconf python3 gettext libglib2.0-dev libxml2-utils
  libcairo2-dev libpng-dev libjson-c-dev libsqlite3-dev libsoup-3.0-dev
)
build_packages=(
  "${tool_packages[@]}" libgtk-4-dev libadwaita-1-dev libsdl2-dev libasound2-dev
  desktop-file-utils shared-mime-info gtk-update-icon-cache
  glib-networking adwaita-icon-theme librsvg2-common fonts-cantarell
)
test_packages=(
  xvfb x11-xkb-utils xdotool xclip openbox dbus at-spi2-core
  curl locales python3-pytest python3-pyatspi python3-jsonschema tiled
  git pre-commit appstream mandoc bash-completion zsh fish
)
# Leak suppressions go by function name, for which the sanitizers need llvm's symbolizer.
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22)
lint_packages=(git clang-format-22 clang-tidy-22 shellcheck flake8 mypy)
deb_packages=(build-essential debhelper)

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Hopwright needs your system's versions of these Debian packages: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The build needs GCC 16 or Clang 22, and Debian 12 packages only the second.
choose_compiler() {
  local version
  version=$(cc -dumpversion 2>/dev/null) || version=0
  [[ -z ${CC-} ]] && ((${version%%.*} < 16)) || return 0
  install_packages clang-22
  export CC=clang-22
}
