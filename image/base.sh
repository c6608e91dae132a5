#!/bin/sh
# Usage: base.sh ROOT. Makes the plain Debian arm64 system that the image starts from, with nothing of Skillet's in it.
set -eu
root=$1
mirror=${SKILLET_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
: "${mirror:?Set SKILLET_DEBIAN_MIRROR to the address of a Debian mirror}"
security=${SKILLET_DEBIAN_SECURITY_MIRROR:-${mirror%/}-security}

system=systemd-sysv,systemd-timesyncd,udev,dbus,kmod,polkitd,e2fsprogs,dosfstools,exfatprogs,fdisk,procps,tzdata
system=$system,initramfs-tools,zstd,xz-utils,raspi-firmware,ca-certificates,openssh-server,libstdc++6,libatomic1,libgomp1
devices=gpiod,spi-tools,alsa-utils,libasound2-plugins,ffmpeg,usbutils,dfu-util,libusb-1.0-0
network=network-manager,wpasupplicant,dnsmasq-base,iw,rfkill,iproute2,nftables,wireless-regdb,firmware-brcm80211,avahi-daemon

# The kernel and its initramfs come in kernel.sh, where the initramfs is made once instead of by every trigger.
mmdebstrap --arch=arm64 --variant=apt --include="$system,$devices,$network" \
  --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
  --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
  --customize-hook='mkdir -p "$1/boot/kernel" && cd "$1/boot/kernel" &&
    export APT_CONFIG=$MMDEBSTRAP_APT_CONFIG && apt-get install --download-only -y -t trixie-backports linux-image-arm64 -o Dir::Cache::archives="$PWD"' \
  trixie "$root" \
  "deb $mirror trixie main non-free-firmware" \
  "deb $mirror trixie-updates main non-free-firmware" \
  "deb $mirror trixie-backports main non-free-firmware" \
  "deb $security trixie-security main non-free-firmware"
