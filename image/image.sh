#!/bin/sh
# Builds dist/skillet-VERSION.img.xz, with its checksum and its manifest for Raspberry Pi Imager.
. image/common.sh
[ "$(id -u)" = 0 ] || { echo "Building the image takes root." >&2 && exit 1; }
for tool in mmdebstrap arch-test mke2fs mkfs.vfat mcopy sfdisk xz; do
  command -v $tool >/dev/null || { echo "$tool is missing. docs/setup/pi.md lists what to install." >&2 && exit 1; }
done
arch-test arm64 >/dev/null || { echo "arm64 programs do not run here. See docs/setup/pi.md." >&2 && exit 1; }
image/package.sh
cd "$tree"

if stale base image/base.sh image/kernel.sh; then
  step "Installing Debian, which is slow under emulation"
  rm -rf --one-file-system "$cache/base"
  image/base.sh "$cache/base"
  image/kernel.sh "$cache/base"
  made
fi

step "Installing Skillet"
work=$cache/image
root=$work/root
boot=$work/boot
disk_id=$(od -An -N4 -tx4 /dev/urandom | tr -d ' ')
rm -rf --one-file-system "$work"
mkdir -p "$boot/overlays"
cp -a --reflink=auto "$cache/base" "$root"
image/system.sh "$root" "$deb" "$disk_id"

# A Pi 4 loads start4.elf. A Pi 5 has its firmware in EEPROM.
cp -r "$root"/usr/lib/raspi-firmware/start4.elf "$root"/usr/lib/raspi-firmware/fixup4.dat "$root"/usr/lib/raspi-firmware/overlays "$boot"
find "$root/usr/lib" -name 'bcm271[12]*.dtb' -exec cp -t "$boot" {} +
# Older firmware looks for the Pi 5's later chip under Raspberry Pi's own name.
cp "$boot/bcm2712-d-rpi-5-b.dtb" "$boot/bcm2712d0-rpi-5-b.dtb"
mv "$root"/boot/vmlinuz-* "$boot/vmlinuz"
mv "$root"/boot/initrd.img-* "$boot/initrd.img"
{ cat firmware/config.txt && printf 'upstream_kernel=1\nkernel=vmlinuz\ninitramfs initrd.img followkernel\n'; } >"$boot/config.txt"
echo "console=tty1 root=PARTUUID=$disk_id-02 rootfstype=ext4 ro rootwait fsck.mode=skip panic=10 net.ifnames=0" >"$boot/cmdline.txt"

step "Writing the partitions"
image=$dist/skillet-$version.img
boot_mb=512
root_mb=$((($(du -sm "$root" | cut -f 1) + 200) / 4 * 4))
data_mb=256
rm -f "$image" "$image.xz" "$image.xz.sha256" "${image%.img}.rpi-imager-manifest"
truncate -s $((4 + boot_mb + root_mb + data_mb))M "$image"
sfdisk --quiet "$image" <<TABLE
label: dos
label-id: 0x$disk_id
start=4MiB, size=${boot_mb}MiB, type=c, bootable
start=$((4 + boot_mb))MiB, size=${root_mb}MiB, type=83
start=$((4 + boot_mb + root_mb))MiB, size=${data_mb}MiB, type=83
TABLE
mkfs.vfat -F 32 -n bootfs -C "$work/boot.fat" $((boot_mb * 1024)) >/dev/null 2>&1
mcopy -s -i "$work/boot.fat" "$boot"/* ::
dd if="$work/boot.fat" of="$image" bs=1M seek=4 conv=notrunc,sparse status=none
ext4="mke2fs -q -F -t ext4 -T default -b 4096 -m 0"
$ext4 -L skillet-system -O ^has_journal -d "$root" -E nodiscard,offset=$(((4 + boot_mb) << 20)) "$image" ${root_mb}M
$ext4 -L skillet-data -i 32768 -J size=32 -E nodiscard,offset=$(((4 + boot_mb + root_mb) << 20)) "$image" ${data_mb}M

[ "$level" != none ] || { step "Made $image" && exit; }
step "Compressing"
xz --keep --threads=0 "-$level" "$image"
bin/node24 image/manifest.ts "$image"
rm "$image"
step "Made $image.xz"
