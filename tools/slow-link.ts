// node tools/slow-link.ts <port> <server's port> <milliseconds each way>
// Carries one client's datagrams to a server on loopback and back, late. It ends when its standard input does.

import { createSocket } from "node:dgram";

const LOOPBACK = "127.0.0.1";
const [port, serverPort, delay] = process.argv.slice(2).map(Number);
const [front, back] = [createSocket("udp4"), createSocket("udp4")];
let clientPort = 0;

front.on("message", (datagram, sender) => {
  clientPort = sender.port;
  setTimeout(() => back.send(datagram, serverPort, LOOPBACK), delay);
});
back.on("message", (datagram) => setTimeout(() => front.send(datagram, clientPort, LOOPBACK), delay));
front.bind(port, LOOPBACK);
back.bind(0, LOOPBACK);
process.stdin.on("end", () => process.exit()).resume();
