#!/bin/sh
# Usage: system.sh ROOT DEB DISK-ID. Turns a copy of the base system into the appliance.
set -eu
root=$1
# With /proc and /dev, which go when the command ends.
inside() { unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --bind /dev "$0/dev"; exec "$@"' "$root" "$@"; }
inside dpkg --root="$root" --force-architecture --force-unsafe-io --install "$2"

cp -rP image/root/. image/portal/root/. "$root"
sed -i "s/DISK/$3/" "$root/etc/fstab"
systemd=$root/usr/lib/systemd
install -m 644 systemd/appliance/skillet-data.service "$systemd/system"
mkdir -p "$systemd/system/local-fs.target.wants" "$root/data" "$root/var/lib/alsa" "$root/var/lib/NetworkManager"
ln -s ../skillet-data.service "$systemd/system/local-fs.target.wants"
for unit in skillet ssh; do install -D -m 644 "systemd/appliance/$unit.conf" "$systemd/system/$unit.service.d/appliance.conf"; done
for part in journald system; do install -D -m 644 "systemd/appliance/$part.conf" "$systemd/$part.conf.d/skillet.conf"; done

# What would write to the system partition, wait for a keyboard or a network, or drop the hotspot's firewall.
for unit in apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer e2scrub_reap.service \
  ldconfig.service systemd-update-done.service systemd-journal-catalog-update.service systemd-hwdb-update.service \
  systemd-sysusers.service systemd-machine-id-commit.service systemd-firstboot.service systemd-journal-flush.service \
  sshd-keygen.service NetworkManager-wait-online.service nftables.service; do
  ln -sf /dev/null "$root/etc/systemd/system/$unit"
done

# Nothing is shared between cards, and nothing is left of the build machine. An empty machine-id is made at each boot.
cd "$root"
: >etc/machine-id
rm -rf etc/ssh/ssh_host_* var/lib/dbus/machine-id var/lib/systemd/random-seed etc/apt/sources.list var/log/* boot/firmware/*
ln -s /etc/machine-id var/lib/dbus/machine-id
ln -sf /run/NetworkManager/resolv.conf etc/resolv.conf
