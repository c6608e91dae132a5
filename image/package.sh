#!/bin/sh
# Builds dist/skillet_VERSION_arm64.deb. With SKILLET_SIGNING_KEY, also the signed update of the same release.
. image/common.sh
signing_key=${SKILLET_SIGNING_KEY:+$(realpath -e "$SKILLET_SIGNING_KEY")}
root=$cache/deb
release=$root/usr/lib/skillet/release
rm -rf "$tree" "$root"
mkdir -p "$tree" "$release/dist"
git archive HEAD | tar -x --exclude=node_modules -C "$tree"
ln -s "$PWD/node_modules" "$tree/node_modules"
cd "$tree"

if stale modules package-lock.json image/modules.sh; then
  step "Installing the dependencies for arm64"
  image/modules.sh "$cache/modules"
  made
fi

step "Putting the release together"
bin/build-page
cp -r dist/page "$release/dist"
cp -r bin src models docs hardware firmware package.json LICENSE "$release"
cp -al "$cache/modules/node_modules" "$release"
rm -r "$release/src/page" "$release/bin/set-up" "$release/bin/build-page"
cp image/deb/strip-types.cjs "$release/bin"
bin/node24 --disable-warning=ExperimentalWarning image/release.ts "$release"

units=$root/usr/lib/systemd/system
install -D -m 755 image/deb/skillet "$root/usr/bin/skillet"
ln -s ../lib/skillet/release/firmware/check-array "$root/usr/bin/skillet-check-array"
install -m 755 image/deb/updater "$root/usr/lib/skillet"
install -m 644 image/deb/environment "$root/usr/lib/skillet"
install -D -m 644 -t "$units" systemd/*.service systemd/*.path
for unit in skillet-update skillet-update-undo; do
  install -D -m 644 systemd/updater-sandbox.conf "$units/$unit.service.d/sandbox.conf"
done
install -D -m 644 systemd/sysusers.conf "$root/usr/lib/sysusers.d/skillet.conf"
install -D -m 644 systemd/tmpfiles.conf "$root/usr/lib/tmpfiles.d/skillet.conf"
install -D -m 644 -t "$root/usr/share/polkit-1/rules.d" systemd/50-skillet.rules
install -D -m 644 -t "$root/usr/lib/udev/rules.d" firmware/*.rules systemd/99-skillet-update.rules
install -D -m 644 -t "$root/etc/alsa/conf.d" firmware/50-skillet-alsa.conf
install -D -m 644 LICENSE "$root/usr/share/doc/skillet/copyright"
install -D -m 755 -t "$root/DEBIAN" image/deb/postinst image/deb/prerm image/deb/postrm
mkdir -p "$root/etc/skillet"
if [ -n "$signing_key" ]; then
  step "Signing the update"
  bin/node24 image/sign.ts "$signing_key" "$release" "$dist/skillet-$version.skillet-update" \
    >"$root/etc/skillet/update-key.pem"
else
  echo "SKILLET_SIGNING_KEY is not set, so this package will refuse updates until it is given a key." >&2
fi
(cd "$root" && find etc -type f -printf '/%p\n') >"$root/DEBIAN/conffiles"
{
  echo "Version: $version"
  echo "Installed-Size: $(du -sk "$root" | cut -f 1)"
  cat image/deb/control
} >"$root/DEBIAN/control"

step "Compressing"
chmod -R go=u-w "$root"
if [ "$level" = none ]; then packing=-Znone; else packing="-Zxz -z$level"; fi
dpkg-deb --root-owner-group $packing --build "$root" "$deb"
