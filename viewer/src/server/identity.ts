import { recall, remember } from "../ui/stored.ts";

/** Who this page says it is. Every request and the socket take their credentials from here. */

function randomName(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const actor = recall("actor") ?? remember("actor", `guest-${randomName(2)}`);
let token = recall("token", "sessionStorage") ?? "";

/** On a published link, each page has a view of its own under this name. */
export const visitor = randomName(12);

export function rename(name: string): void {
  remember("actor", name);
  location.reload();
}

/** It is kept for this tab alone. An empty one signs out. */
export function keepToken(next: string): void {
  token = remember("token", next, "sessionStorage");
}

export function hasToken(): boolean {
  return token !== "";
}

export function identityHeaders(): Record<string, string> {
  if (token) return { Authorization: `Bearer ${token}` };
  return { "Scenelog-Actor": `UTF-8''${encodeURIComponent(actor)}` };
}

/** A browser cannot put headers on a WebSocket. */
export function identityQuery(): Record<string, string> {
  return token ? { access_token: token } : { actor };
}
