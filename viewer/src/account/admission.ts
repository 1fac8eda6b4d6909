import { type Api, Refusal } from "../server/api.ts";
import type { Socket } from "../server/socket.ts";
import { Notice } from "../ui/notices.ts";
import { askForToken } from "./sign-in.ts";

/** Keeps a scene's socket in step with what the user's token allows. */
export function followAdmission(api: Api, socket: Socket): void {
  // A browser tells a page nothing of a refused handshake, so the page asks over plain HTTP.
  socket.line.listen(({ state }) => {
    if (state !== "lost" || api.published) return;
    api.fetch(api.socketAddress.pathname).catch((error) => {
      const problem = error instanceof Refusal ? error.problem : undefined;
      if (problem?.code !== "unauthenticated" && problem?.code !== "forbidden") return;
      socket.giveUp("Sign in to see this scene.");
      askForToken(problem);
    });
  });
  api.moved.listen((view) => {
    const address = new URL(location.href);
    address.searchParams.set("view", view);
    history.replaceState(null, "", address);
    socket.moveTo(api.socketAddress);
    new Notice().done("You are on your own view now: a viewer cannot change what others see.");
  });
}
