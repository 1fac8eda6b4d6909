import { Api } from "../server/api.ts";
import { hasToken, keepToken } from "../server/identity.ts";
import type { Account, Problem } from "../server/protocol.ts";
import { avatar } from "../ui/avatar.ts";
import { button, dialog, facts, field, form, snippet, submitButton } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";

const ALLOWED = {
  viewer: "You can look, export, and act on a view of your own. You cannot edit.",
  editor: "You can edit, undo, publish, and act on any view.",
  admin: "You can edit, undo, publish, act on any view, and use the server's workspace.",
};

/** Asks for a token. Nothing can be seen without one, so the dialog stays. */
export function askForToken(why: Problem): void {
  if (document.querySelector(".sign-in")) return;
  const token = el("input", {
    type: "password",
    required: true,
    pattern: String.raw`\s*[!-~]+\s*`,
    title: "A token is one word of plain letters, digits and signs",
    autocomplete: "off",
    autofocus: true,
  });
  const trouble = el("p", { role: "alert" }, hasToken() && reasonOf(why.detail));
  const signIn = async () => {
    keepToken(token.value.trim());
    try {
      await Api.account();
      location.reload();
    } catch (error) {
      keepToken("");
      fill(trouble, error instanceof Error && reasonOf(error.message));
      token.select();
    }
  };
  const box = dialog(
    "Sign in",
    form(
      "stack",
      signIn,
      el("p", {}, "This server needs a token. Whoever runs it can make you one:"),
      snippet("scenelog token NAME --role editor"),
      field("Token", token),
      trouble,
      why.code === "forbidden" && el("a", { href: "/" }, "See the scenes that your token covers"),
      submitButton("Sign in"),
    ),
  );
  box.classList.add("sign-in");
  box.setAttribute("closedby", "none");
}

/** The server goes on to say how a program sends its token, which is no help here. */
function reasonOf(detail: string): string {
  return detail.split(" Get one from ")[0] ?? detail;
}

/** Shows who is signed in, and lets them sign out. */
export function accountButton(account: Account): HTMLElement {
  const { actor, role, scenes } = account;
  const signOut = () => {
    keepToken("");
    location.reload();
  };
  const click = () =>
    dialog(
      "Signed in",
      el(
        "div",
        { class: "stack" },
        facts(["Name", actor], ["Role", role], ["Scenes", scenes.join(", ") || "all"]),
        el("p", {}, ALLOWED[role]),
        button("Sign out", signOut),
      ),
    );
  const label = `Signed in as ${actor}, ${role}`;
  return el(
    "button",
    { type: "button", class: "account", title: label, "aria-label": label, on: { click } },
    avatar(actor, label),
    el("bdi", {}, actor),
    el("small", {}, role),
  );
}
