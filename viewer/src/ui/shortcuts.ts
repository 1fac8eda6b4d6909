/** Runs the work bound to a plain key, unless the user is typing or it has been dealt with. */
export function runShortcut(event: KeyboardEvent, bindings: Record<string, () => void>): boolean {
  const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
  const work = bindings[event.key];
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (!work || typing || modified || event.defaultPrevented) return false;
  event.preventDefault();
  work();
  return true;
}
