import { Signal } from "../ui/signal.ts";
import type { Receipt, Update } from "./protocol.ts";

/** The server speaks at least every 10 seconds, so a longer silence is a dead line. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** The code with which the server turns a page away for good. */
const REFUSED = 4403;

export type Line = { state: "live" | "lost" } | { state: "refused"; reason: string };

/** The WebSocket to a scene, opened again whenever it is lost. */
export class Socket {
  readonly updated = new Signal<Update>();
  readonly line = new Signal<Line>();
  #address: URL;
  #socket: WebSocket | undefined;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #silence = 0;

  constructor(address: URL) {
    this.#address = address;
    this.#open();
  }

  send(receipt: Receipt): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(receipt));
  }

  moveTo(address: URL): void {
    this.#address = address;
    this.#close();
    this.#open();
  }

  giveUp(reason: string): void {
    this.#hangUp({ state: "refused", reason });
  }

  #open(): void {
    this.#socket = new WebSocket(this.#address);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code, reason }) =>
      this.#hangUp(code === REFUSED ? { state: "refused", reason } : { state: "lost" });
    this.#listen();
  }

  #receive(update: Update): void {
    this.#listen();
    this.updated.emit(update);
    if (update.type === "snapshot") {
      this.#retryMs = FIRST_RETRY_MS;
      this.line.emit({ state: "live" });
    }
  }

  #listen(): void {
    clearTimeout(this.#silence);
    this.#silence = window.setTimeout(() => this.#hangUp({ state: "lost" }), SILENCE_MS);
  }

  #close(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
  }

  #hangUp(line: Line): void {
    this.#close();
    this.line.emit(line);
    if (line.state === "lost") {
      // The chance spreads out the pages that one restart has cut off.
      this.#retry = window.setTimeout(
        () => this.#open(),
        this.#retryMs * (0.5 + Math.random() / 2),
      );
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    }
  }
}
