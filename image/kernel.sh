#!/bin/sh
# Usage: kernel.sh ROOT. Installs the kernel that base.sh fetched, and makes its initramfs.
set -eu
root=$1
# The hooks would make the initramfs more than once, and look for a mounted boot partition.
rm -f "$root"/etc/kernel/postinst.d/* "$root"/etc/initramfs/post-update.d/*
# The others depend on this one before they are even unpacked.
dpkg --root="$root" --force-architecture --install "$root"/boot/kernel/linux-base_*.deb
rm "$root"/boot/kernel/linux-base_*.deb
dpkg --root="$root" --force-architecture --force-unsafe-io --unpack "$root"/boot/kernel/*.deb
rm -r "$root/boot/kernel"
printf 'MODULES=most\nRESUME=none\nFSTYPE=ext4\nCOMPRESS=zstd\nCOMPRESSLEVEL=3\n' >"$root/etc/initramfs-tools/conf.d/skillet"
unshare --mount sh -ec 'mount -t proc proc "$1/proc"; mount --bind /dev "$1/dev"
  chroot "$1" dpkg --configure -a
  version=$(ls "$1/usr/lib/modules")
  chroot "$1" mkinitramfs -o "/boot/initrd.img-$version" "$version"' - "$root"
