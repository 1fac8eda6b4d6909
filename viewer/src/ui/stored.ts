/** Small settings that outlive the page. An embedded page may have no storage, and does without. */

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`scenelog.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): string {
  try {
    localStorage.setItem(`scenelog.${name}`, value);
  } catch {
    // It then holds for this visit only.
  }
  return value;
}
