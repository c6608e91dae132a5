import assert from "node:assert/strict";
import { kills } from "./kills.ts";
import { quoted } from "./machine.ts";
import { CARD_BYTES, HOME_WIFI, wifiConfig } from "./prepare.ts";

const READY = `within 180 '[ $(unit SubState) = running ]'`;
const SPEAK = "aplay -q -D plughw:Loopback,0,0 -t raw -f S16_LE -r 16000 -c 1 /run/rig/command.raw";
const MUTED = `'[ "$(unit StatusText)" = "Muted at the speaker" ]'`;
const CAPTURING = "pgrep -x arecord >/dev/null";
const PROBES = [
  ["captive.apple.com", "/hotspot-detect.html"],
  ["connectivitycheck.gstatic.com", "/generate_204"],
  ["www.msftconnecttest.com", "/connecttest.txt"],
];

const timersOf = async ({ owner }) => (await owner("export")).timers.map(({ name, seconds }) => ({ name, seconds }));

async function card({ sh }) {
  await sh(`within 60 'systemctl -q is-active rig'`);
  assert.match(await sh("findmnt -no OPTIONS /"), /^ro,/);
  assert.ok(Number(await sh("findmnt -bno SIZE /data")) > CARD_BYTES * 0.6, "The data partition has not grown.");
  assert.equal(await sh("awk -F: '$2 !~ /^[!*]/' /etc/shadow; find /etc/ssh /data/ssh -name '*host*key*'"), "");
  await sh("! systemctl -q is-active ssh");
}

async function recordedCommand(machine) {
  const { sh, owner } = machine;
  await sh(READY);
  assert.equal(await sh("ps -o user= -p $(unit MainPID)"), "skillet");
  assert.equal(await sh("systemctl --failed --no-legend"), "");
  await sh(`${SPEAK}; within 30 '[ $(logged "action timer.start") = 1 ]'`);
  assert.deepEqual(await timersOf(machine), [{ name: "pasta", seconds: 540 }]);
  await owner("ask", { text: "cancel the timer" });
}

async function mute(machine) {
  const { sh, owner } = machine;
  const before = await timersOf(machine);
  await sh(`within 10 '${CAPTURING}'; pull 17 down; within 10 ${MUTED}`);
  await assert.rejects(owner("set", "muted", false), /switch|speaker/i);
  await sh(
    `${SPEAK} & for second in $(seq 16); do if ${CAPTURING}; then echo capturing; exit 1; fi; sleep 1; done; wait`,
  );
  assert.deepEqual(await timersOf(machine), before);
  await sh(`pull 17 up; within 10 '${CAPTURING}'; within 10 '! '${MUTED}`);
}

async function portal({ sh, request }) {
  const at = (path, more) => ({ host: "192.0.2.1", port: 80, path, ...more });
  async function join(openings) {
    await sh(`within 60 '[ $(logged "The setup hotspot is open") -ge ${openings} ]'`);
    const { name, password } = JSON.parse(await sh("cat /var/lib/skillet/setup.json")).hotspot;
    await sh(`
      printf %s ${quoted(wifiConfig({ ssid: name, password }))} >/run/phone.conf
      phone wpa_supplicant -B -i wlan2 -c /run/phone.conf -P /run/phone.pid
      within 40 'phone iw dev wlan2 link | grep -q Connected'
      phone /usr/lib/klibc/bin/ipconfig -t 40 -c dhcp wlan2`);
  }
  async function submit(password) {
    const wifi = { ssid: HOME_WIFI.ssid, password, security: "wpa", hidden: false };
    const body = {
      wifi,
      nowMs: Date.now() + 86_400_000,
      settings: { "wifi.country": "GB", timeZone: "Europe/London", room: "kitchen" },
    };
    const headers = { "content-type": "application/json" };
    const [answer] = await request([at("/api/setup", { method: "POST", headers, body })], "phone");
    assert.equal(answer.status, 200, answer.body);
    await sh("kill $(cat /run/phone.pid); phone ip address flush wlan2");
  }

  await join(1);
  const [page, form, ...probes] = await request(
    [at("/setup"), at("/api/setup"), ...PROBES.map(([host, path]) => at(path, { headers: { host } }))],
    "phone",
  );
  for (const { status, headers } of probes) {
    assert.deepEqual([status, headers.location], [302, "http://192.0.2.1/setup"]);
    assert.match(headers["cache-control"], /no-store/);
  }
  assert.match(page.body, /<script/);
  assert.ok(
    JSON.parse(form.body).networks.some(({ ssid }) => ssid === HOME_WIFI.ssid),
    `The router is not in ${form.body}`,
  );

  await submit("not the password");
  await join(2);
  const [again] = await request([at("/api/setup")], "phone");
  assert.equal(JSON.parse(again.body).failure?.reason, "password");

  await submit(HOME_WIFI.password);
  await sh(`within 60 '[ $(logged "Joined the Wi-Fi") = 1 ]'; ip -4 address show wlan0 | grep 192.168.77.`);
  const psk = `nmcli -s -e no -g 802-11-wireless-security.psk connection show "$(nmcli -g GENERAL.CONNECTION device show wlan0)"`;
  assert.equal(await sh(`export LC_ALL=C.UTF-8; printf '[%s]' "$(${psk})"`), `[${HOME_WIFI.password}]`);
  assert.match(await sh("iw reg get"), /country GB/);
  assert.ok(Number(await sh("date +%s")) * 1000 > Date.now(), "The clock was not taken from the phone.");
  const [app] = await request([{ host: "127.0.0.1", port: 80, path: "/", headers: { host: "skillet.local" } }]);
  assert.match(app.body, /<script/, `The web page answers ${app.status} ${app.headers.location ?? ""}`);
}

async function watchdog({ sh }) {
  await sh(`${READY}; pull 27 down; sleep 0.3; pull 27 up; within 10 ${MUTED}`);
  assert.equal(await sh(`logged "Watchdog timeout"`), "0");
  const hung = await sh("unit MainPID");
  await sh(
    `kill -STOP ${hung}; within 45 '[ $(logged "Watchdog timeout") = 1 ]'; within 20 '! [ -d /proc/${hung} ]'; ${READY}`,
  );
  assert.notEqual(await sh("unit MainPID"), hung);
  await sh(`within 10 ${MUTED}; ! ${CAPTURING}`);
}

async function badUpdate(machine) {
  const { sh, owner } = machine;
  await owner("ask", { text: "add onions to the shopping list" });
  await owner("ask", { text: "set a ham timer for 5 hours" });
  const printed = await sh("if timeout 400 skillet update /run/rig/bad.skillet-update; then exit 1; fi");
  assert.match(printed, /999\.0\.0 failed its health check/);
  await sh(`[ $(logged "The bad release has dropped") -ge 1 ]; [ ! -e /var/lib/skillet-updates/current ]; ${READY}`);
  assert.match((await owner("ask", { text: "what's on the shopping list" })).reply, /onions/);
  assert.ok((await timersOf(machine)).some(({ name, seconds }) => name === "ham" && seconds === 5 * 3600));
  await sh(`within 20 '[ $(logged "failed its health check") = 1 ]'`);
}

async function goodUpdate({ sh, owner }) {
  await sh(`${READY}; mkdir /media/sda1; cp /run/rig/good.skillet-update /media/sda1; systemctl start skillet-update`);
  await sh(`within 240 '[ $(logged "998.0.0 was installed") = 1 ]'; [ $(logged "The good release is starting") = 1 ]`);
  assert.equal(await sh("readlink /var/lib/skillet-updates/current"), "releases/998.0.0");
  assert.ok((await owner("health")).some(({ part, status }) => part === "listening" && status === "ok"));
}

async function powerCut({ sh, cutPower }, bootAgain) {
  const stored = [];
  const enough = 20 + Math.floor(Math.random() * 10);
  await assert.rejects(
    sh(`${READY}; $node /run/rig/write.mjs`, (line) => {
      if (line.startsWith("stored ") && stored.push(line.slice(7)) === enough) void cutPower();
    }),
    /The machine has stopped/,
  );
  assert.ok(stored.length >= enough);
  const machine = await bootAgain();
  await machine.sh(READY);
  const exported = JSON.stringify((await machine.owner("export")).lists);
  assert.deepEqual(
    stored.filter((item) => !exported.includes(`"${item}"`)),
    [],
  );
  assert.equal(await machine.sh("find /var/lib/skillet/ -name '*damaged*'"), "");
}

export const checks = {
  card: ["The system is read-only, the data fills the card, and there is no password or host key", card],
  command: ["The service is ready, and a recorded command sets a timer through the real models", recordedCommand],
  mute: ["R30: a switch on a GPIO line stops capture, and software cannot undo it", mute],
  portal: ["R45, R46, R48: a phone goes through the portal, with a wrong and then a right password", portal],
  watchdog: ["The watchdog restarts a hung speaker, which is still muted by its button", watchdog],
  update: ["R51: a bad update that destroys the database is undone, with timers and lists", badUpdate],
  power: ["R50: the list is whole after the machine is killed during writes", powerCut],
  stick: ["A good update in a stick's folder is installed and kept", goodUpdate],
  kills: ["R50: the store is whole after each of 200 kills during writes, on the host", kills],
};
