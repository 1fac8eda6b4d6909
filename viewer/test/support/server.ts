import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const LAUNCH = join(import.meta.dirname, "../../../app/src/main/sh/launch");

/** The built server, on a free port and with a data folder of its own. */
export class Server {
  readonly address: string;
  /** What it has logged of its own failures. */
  readonly faults: string[] = [];
  /** What its agent calls with, under `--auth`. */
  token = "";
  readonly #home = mkdtempSync(join(tmpdir(), "scenelog-viewer-"));
  readonly #port: number;
  #process: ChildProcess | undefined;

  private constructor(port: number) {
    this.#port = port;
    this.address = `http://127.0.0.1:${port}`;
  }

  static async onFreePort(): Promise<Server> {
    const trial = createServer().listen(0, "127.0.0.1");
    await once(trial, "listening");
    const { port } = trial.address() as AddressInfo;
    await once(trial.close(), "close");
    return new Server(port);
  }

  /** Gives its greeting. */
  async start(...options: string[]): Promise<string> {
    const folders = ["--data", join(this.#home, "data"), "--workspace", this.#home];
    const child = spawn(LAUNCH, ["serve", "--port", String(this.#port), ...folders, ...options], {
      env: { ...process.env, XDG_STATE_HOME: this.#home },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#process = child;
    child.stderr.on("data", (text) => {
      process.stderr.write(text);
      if (/A request failed|a fault in Scenelog/.test(text)) this.faults.push(String(text));
    });
    return new Promise((resolve, reject) => {
      child.stdout.on("data", (text) => text.includes("is ready") && resolve(String(text)));
      child.on("exit", (code) => reject(new Error(`The server stopped with ${code}.`)));
    });
  }

  async issueToken(name: string, role: string): Promise<string> {
    const options = ["--role", role, "--data", join(this.#home, "data")];
    return (await promisify(execFile)(LAUNCH, ["token", name, ...options])).stdout.trim();
  }

  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }

  /** The result of an agent's call, which must succeed. */
  async call<Result = unknown>(scene: string, tool: string, input: object = {}): Promise<Result> {
    return this.#send("POST", scene, `tools/${tool}`, JSON.stringify(input));
  }

  /** The same call as an MCP client sends it. */
  async callOverMcp(scene: string, name: string, input: object): Promise<void> {
    const params = { name, arguments: { scene, ...input } };
    const response = await fetch(`${this.address}/mcp`, {
      method: "POST",
      headers: {
        "Scenelog-Actor": "agent",
        "Content-Type": "application/json",
        Accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    });
    const answer = await response.json();
    if (answer.result?.isError !== false)
      throw new Error(`${name} failed: ${JSON.stringify(answer)}`);
  }

  async upload(scene: string, name: string, content: BodyInit): Promise<void> {
    await this.#send("PUT", scene, `files/${name}`, content);
  }

  async #send<Result>(
    method: string,
    scene: string,
    path: string,
    body: BodyInit,
  ): Promise<Result> {
    const headers = { "Scenelog-Actor": "agent", Authorization: `Bearer ${this.token}` };
    const response = await fetch(`${this.address}/api/scenes/${scene}/${path}`, {
      method,
      headers,
      body,
    });
    if (!response.ok) throw new Error(`${path} failed: ${await response.text()}`);
    return response.json();
  }
}
