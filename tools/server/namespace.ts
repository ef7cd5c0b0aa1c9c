import path from "node:path";

// The game's network library wants one interface besides loopback. This one leads nowhere. Without the
// capability to override permissions, a read-only folder is read-only for root too.
const SET_UP = `PATH="$PATH${path.delimiter}/usr/sbin${path.delimiter}/sbin" &&
ip link set lo up && ip link add idle0 type veth peer name idle1 &&
ip addr add 192.0.2.1/32 dev idle0 && ip link set idle0 up && ip link set idle1 up &&
exec setpriv --bounding-set=-all --inh-caps=-all "$@"`;

/** The same command in a Linux network namespace of its own, which reaches nothing. */
export function isolated(command: readonly string[]): string[] {
  return ["unshare", "--map-root-user", "--net", "sh", "-c", SET_UP, "sh", ...command];
}

/** The same command in a Linux mount namespace of its own, where it may mount a tmpfs that nobody else sees. */
export function withOwnMounts(command: readonly string[]): string[] {
  return ["unshare", "--map-root-user", "--mount", ...command];
}

/**
 * The same command, ended by the system if this process is. It gets a session of its own, since Linux may share out
 * the processor by session, and games that run by the clock should not have to share one.
 */
export function tethered(command: readonly string[]): string[] {
  return ["setpriv", "--pdeathsig", "KILL", "setsid", ...command];
}
