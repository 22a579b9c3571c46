import type { Schemas } from "./api.ts";

type ToPage = Schemas["live.News"];
type FromPage = Schemas["live.Hello"] | Schemas["live.CaughtUp"];

const RETRY_MS = 1000;
const ENDINGS: Record<number, string> = {
  4403: "This link no longer has a seat in the game. Ask the host for a new one.",
  4404: "There is no such game, or it has been deleted.",
};

interface Owner {
  hello(): Schemas["live.Hello"];
  lost(): void;
  refused(why: string): void;
}

/** A table's WebSocket, opened again whenever it drops. */
export class Connection {
  private socket: WebSocket | null = null;
  private readonly messages = new EventTarget();
  private closed = false;

  constructor(private readonly id: string, private readonly owner: Owner) {
    this.open();
  }

  on<Type extends ToPage["type"]>(type: Type, handle: (message: Extract<ToPage, { type: Type }>) => void) {
    this.messages.addEventListener(type, (event) => handle((event as CustomEvent).detail));
  }

  send(message: FromPage) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close() {
    this.closed = true;
    this.socket?.close();
  }

  private open() {
    if (this.closed) return;
    const socket = this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${this.id}/live`);
    socket.onopen = () => this.send(this.owner.hello());
    socket.onmessage = ({ data }) => {
      const detail: ToPage = JSON.parse(data);
      this.messages.dispatchEvent(new CustomEvent(detail.type, { detail }));
    };
    socket.onclose = ({ code }) => {
      if (code in ENDINGS) return this.owner.refused(ENDINGS[code]);
      this.owner.lost();
      setTimeout(() => this.open(), RETRY_MS);
    };
  }
}
