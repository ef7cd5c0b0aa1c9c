import { decode, encode } from "../../src/protocol/codec";
import { PROTOCOL_VERSION } from "../../src/protocol/messages";
import type { Message } from "../../src/protocol/messages";
import { statics } from "./game";
import { modPacket } from "./players";

function packetFor(client: any, message: Message): any {
  const bytes: number[] = [];
  const writer = {
    WriteByte: (value: number) => bytes.push(value),
    WriteUInt16: (value: number) => bytes.push(value % 256, Math.floor(value / 256)),
    WriteString: () => error("clients send no text"),
  };
  encode(writer, message);
  return modPacket(client, bytes);
}

/** As much of the client's side of the protocol as it takes to ask for a body. */
export class ClientVoice {
  private epoch = 0;
  private serial = 0;

  hello(client: any): any {
    return packetFor(client, { kind: "hello", version: PROTOCOL_VERSION });
  }

  hearSnapshot(client: any, sent: any): void {
    const bytes = (sent.Buffer as number[]).slice(0, sent.LengthBytes);
    const input = statics("Networking.ReadOnlyMessage").__new(
      bytes,
      false,
      0,
      bytes.length,
      client.Connection,
    );
    // The packet's header, LuaCs's header and the channel's id.
    input.BitPosition = 32;
    this.epoch = (decode(input, { snapshot: true }) ?? error("hello was not answered with a snapshot")).epoch;
  }

  request(client: any, body: any): any {
    this.serial += 1;
    return packetFor(client, { kind: "request", epoch: this.epoch, serial: this.serial, body: body.ID });
  }
}
