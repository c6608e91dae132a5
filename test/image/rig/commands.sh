# For the test's shell. Seconds are the machine's own.
node=/usr/lib/skillet/release/bin/node24

within() {
  deadline=$(($(cut -d . -f 1 /proc/uptime) + $1))
  until eval "$2"; do
    [ "$(cut -d . -f 1 /proc/uptime)" -lt $deadline ] || { echo "Not within $1 s: $2" && return 1; }
    sleep 1
  done
}
unit() { systemctl show --value --property="$1" skillet; }
logged() { journalctl --quiet --unit=skillet --output=cat --grep="$1" | wc -l; }
pull() { echo "pull-$2" >"/run/rig-header/sim_gpio$1/pull"; }
phone() { ip netns exec phone "$@"; }
