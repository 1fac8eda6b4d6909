import { identityHeaders, identityQuery, visitor } from "./identity.ts";
import type { Problem, Tools } from "./protocol.ts";

const UNREACHABLE: Problem = {
  code: "unavailable",
  detail: "The server cannot be reached. Try again once it is back.",
};

/** A request that the server turned down, or never got. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }

  /** Whether the same request may well succeed later. */
  get passing(): boolean {
    return this.problem.code === "unavailable" || this.problem.code === "busy";
  }
}

/** One scene, or one published link, over HTTP. */
export class Api {
  readonly published: boolean;
  /** The shared view that the page is on. A visitor's is the server's to choose. */
  readonly view: { view?: string };
  readonly #base: string;

  private constructor(base: string, published: boolean, view?: string) {
    this.#base = base;
    this.published = published;
    this.view = view ? { view } : {};
  }

  static ofScene(scene: string, view?: string): Api {
    return new Api(`/api/scenes/${encodeURIComponent(scene)}`, false, view);
  }

  static ofLink(link: string): Api {
    return new Api(`/p/${encodeURIComponent(link)}`, true);
  }

  get socketAddress(): URL {
    const address = new URL(`${this.#base}/live`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.search = String(
      new URLSearchParams({ ...this.view, ...(this.published ? { visitor } : identityQuery()) }),
    );
    return address;
  }

  async call<Name extends keyof Tools>(tool: Name, input: Tools[Name][0]): Promise<Tools[Name][1]> {
    const body = JSON.stringify(input);
    const query = this.published ? `?visitor=${visitor}` : "";
    return (
      await this.fetch(`${this.#base}/tools/${tool}${query}`, { method: "POST", body })
    ).json();
  }

  async mesh(shape: string): Promise<ArrayBuffer> {
    return (await this.fetch(`${this.#base}/meshes/${digitsOf(shape)}`)).arrayBuffer();
  }

  async blob<Content>(hash: string): Promise<Content> {
    return (await this.fetch(`${this.#base}/blobs/${digitsOf(hash)}`)).json();
  }

  /** A published link's model, if it may be downloaded. */
  download(format: string): Promise<Response> {
    return this.fetch(`${this.#base}/download?format=${format}`);
  }

  /** Fetch tells nothing of an upload's progress, so this is the older kind of request. */
  upload(file: File, progress: (share: number) => void): Promise<void> {
    const request = new XMLHttpRequest();
    request.open("PUT", `${this.#base}/files/${encodeURIComponent(file.name)}`);
    for (const header of Object.entries(identityHeaders())) {
      request.setRequestHeader(...header);
    }
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => progress(loaded / total);
    return new Promise((resolve, reject) => {
      request.onloadend = () =>
        request.status === 200 ? resolve() : reject(new Refusal(request.response ?? UNREACHABLE));
      request.send(file);
    });
  }

  async fetch(address: string, options: RequestInit = {}): Promise<Response> {
    const headers = identityHeaders();
    const response = await fetch(address, { ...options, headers }).catch(() => undefined);
    if (response?.ok) return response;
    throw new Refusal((await response?.json().catch(() => undefined)) ?? UNREACHABLE);
  }
}

function digitsOf(hash: string): string {
  return hash.replace("sha256:", "");
}
