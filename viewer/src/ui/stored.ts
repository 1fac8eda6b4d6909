/** Small settings that outlive the page. An embedded page may have no storage, and does without. */

type Store = "localStorage" | "sessionStorage";

export function recall(name: string, store: Store = "localStorage"): string | undefined {
  try {
    return window[store].getItem(`scenelog.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, store: Store = "localStorage"): string {
  try {
    window[store].setItem(`scenelog.${name}`, value);
  } catch {
    // It then holds for this visit only.
  }
  return value;
}
