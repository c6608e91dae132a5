/** What the speaker says of the network, of an update and for its web page, whichever skill is at work. */
export const serviceReplies = {
  "network.service.weather": "layanan cuaca",
  "network.service.directory": "direktori stasiun",
  "network.service.radio": "stasiun radio itu",
  "network.service.update": "server pembaruan",
  "network.forbidden":
    "Saya diatur untuk tidak menghubungi {service:network.service}. Untuk mengubahnya, jalankan: skillet config set consent.{service} ask.",
  "network.unreachable": "{service:network.service} tidak bisa dihubungi. Mungkin jaringannya putus.",
  "network.slow": "{service:network.service} terlalu lama menjawab.",
  "network.busy": "{service:network.service} sedang sibuk atau bermasalah. Coba lagi nanti.",
  "network.rejected": "{service:network.service} menolak permintaannya.",
  "network.tooBig": "{service:network.service} mengirim terlalu banyak data, jadi saya hentikan.",
  "network.garbled": "Kiriman dari {service:network.service} tidak bisa saya pahami.",
  "network.badAddress": "Alamat {service:network.service} tidak bisa saya tuju.",
  "network.intoHome": "Alamat {service:network.service} mengarah ke jaringan rumah Anda, jadi tidak saya ikuti.",
  "web.code": "Ada browser yang ingin tersambung. Kodenya {digits}. Sekali lagi, {digits}.",
  "update.installed": "Saya sudah diperbarui ke versi {version}.",
  "update.undone": "Pembaruan ke versi {version} gagal, jadi saya kembali ke versi sebelumnya. Data Anda aman.",
  "update.refused": "Pembaruan itu tidak bisa dipasang, dan tidak ada yang berubah. Alasannya ada di halaman web saya.",
};
