#!/bin/sh
# Runs in the machine before the speaker and NetworkManager. It stands in for the hardware, and opens shells for the test.
for port in control spare; do
  systemd-run --quiet --unit=rig-$port --property=Restart=always --property=RestartSec=5 --property=KillMode=process \
    sh -c "exec sh <>/dev/virtio-ports/$port >&0 2>&0"
done
set -ex
modprobe -a snd-aloop gpio-sim
mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
cd /sys/kernel/config/gpio-sim
mkdir -p header/bank
echo 28 >header/bank/num_lines
for line in 17 27; do mkdir header/bank/line$line && echo GPIO$line >header/bank/line$line/name; done
echo 1 >header/live
ln -s "/sys/devices/platform/$(cat header/dev_name)/$(cat header/bank/chip_name)" /run/rig-header

modprobe mac80211_hwsim radios=3
for place in router:1 phone:2; do
  ip netns add ${place%:*}
  iw phy phy${place#*:} set netns name ${place%:*}
done
ip -n router address add 192.168.77.1/24 dev wlan1
ip netns exec router wpa_supplicant -B -i wlan1 -c /run/rig/router.conf
ip netns exec router dnsmasq --port=0 --leasefile-ro --pid-file= --dhcp-range=192.168.77.50,192.168.77.60

# The test signs with a key of its own.
mount -t tmpfs -o mode=755 none /etc/skillet
cp /run/rig/update-key.pem /etc/skillet

mount --bind /run/rig/voice.js /usr/lib/skillet/release/src/workers/voice.ts

[ -e /var/lib/skillet/settings.json ] || install -m 600 -o skillet -g skillet /run/rig/settings.json /var/lib/skillet
sync
udevadm settle
