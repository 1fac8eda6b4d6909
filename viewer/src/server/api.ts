import type { Version } from "../history/tools.ts";
import { Signal } from "../ui/signal.ts";
import { identityHeaders, identityQuery, visitor } from "./identity.ts";
import type { Account, Problem, SceneSummary, Tools } from "./protocol.ts";

const UNREACHABLE: Problem = {
  code: "unavailable",
  detail: "The server cannot be reached. Try again once it is back.",
};

/** A download that ends midway can be tried again, like one that never began. */
function brokeOff(): never {
  throw new Refusal(UNREACHABLE);
}

const ACT_ON_A_VIEW = new Set<keyof Tools>(["run_actions", "ask_scene"]);

/** Tells that the server wants a token, or another one. */
export const turnedAway = new Signal<Problem>();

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
  /** Tells that the page has gone over to another view. */
  readonly moved = new Signal<string>();
  /** Who is signed in, on a server that asks for tokens. */
  readonly account: Account | undefined;
  readonly #base: string;

  private constructor(base: string, published: boolean, view?: string, account?: Account) {
    this.account = account;
    this.#base = base;
    this.published = published;
    this.view = view ? { view } : {};
  }

  static ofScene(scene: string, view?: string, account?: Account): Api {
    return new Api(`/api/scenes/${encodeURIComponent(scene)}`, false, view, account);
  }

  static ofLink(link: string): Api {
    return new Api(`/p/${encodeURIComponent(link)}`, true);
  }

  static async account(): Promise<Account> {
    return (await new Api("/api", false).fetch("/api/account")).json();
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
    const body = JSON.stringify(
      ACT_ON_A_VIEW.has(tool) ? { ...input, ...this.#viewToActOn() } : input,
    );
    const query = this.published ? `?visitor=${visitor}` : "";
    return (
      await this.fetch(`${this.#base}/tools/${tool}${query}`, { method: "POST", body })
    ).json();
  }

  /** Every page of a reply, in order. */
  async pages<Name extends "compare_versions" | "list_scenes">(
    tool: Name,
    input: Tools[Name][0],
  ): Promise<Tools[Name][1][]> {
    let page = await this.call(tool, input);
    const pages = [page];
    while (page.nextCursor) {
      page = await this.call(tool, { ...input, cursor: page.nextCursor });
      pages.push(page);
    }
    return pages;
  }

  /** A scene that is made between two pages puts another on both. */
  async scenes(): Promise<SceneSummary[]> {
    const listed = (await this.pages("list_scenes", {})).flatMap((page) => page.scenes);
    return [...new Map(listed.map((summary) => [summary.scene, summary])).values()];
  }

  async mesh(shape: string): Promise<ArrayBuffer> {
    return (await this.fetch(`${this.#base}/meshes/${digitsOf(shape)}`))
      .arrayBuffer()
      .catch(brokeOff);
  }

  async blob<Content>(hash: string): Promise<Content> {
    return (await this.fetch(`${this.#base}/blobs/${digitsOf(hash)}`)).json().catch(brokeOff);
  }

  async version(version: number): Promise<Version> {
    return (await this.fetch(`${this.#base}/versions/${version}`)).json();
  }

  async regions(session: string, deviations: boolean): Promise<ArrayBuffer> {
    const query = new URLSearchParams({ session, deviations: String(deviations) });
    return (await this.fetch(`${this.#base}/regions?${query}`)).arrayBuffer();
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
    const problem: Problem = (await response?.json().catch(() => undefined)) ?? UNREACHABLE;
    if (problem.code === "unauthenticated") turnedAway.emit(problem);
    throw new Refusal(problem);
  }

  /** A viewer may watch any view, and goes over to their own as soon as they act. */
  #viewToActOn(): { view?: string } {
    if (this.account?.role === "viewer" && this.view.view !== this.account.actor) {
      this.view.view = this.account.actor;
      this.moved.emit(this.account.actor);
    }
    return this.view;
  }
}

function digitsOf(hash: string): string {
  return hash.replace("sha256:", "");
}
