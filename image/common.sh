# Shared by the build scripts, which run at the top of the checkout.
set -eu
umask 022
cache=${SKILLET_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/skillet-build}
level=${SKILLET_XZ_LEVEL:-6}
dist=$PWD/dist
mkdir -p "$cache" "$dist"

step() { echo "$(date +%T) $*" >&2; }

# Usage: stale NAME FILE... True if the cached NAME was not made from these files. Then make it, and call `made`.
stale() {
  stamp=$cache/$1.stamp
  shift
  sum=$(cat "$@" | sha256sum)
  [ "$sum" != "$(cat "$stamp" 2>/dev/null)" ] && rm -f "$stamp"
}
made() { echo "$sum" >"$stamp"; }

# Only what is committed is built.
tree=$cache/tree
version=$(git show HEAD:package.json | sed -n 's/^  "version": "\(.*\)",$/\1/p')
deb=$dist/skillet_${version}_arm64.deb
