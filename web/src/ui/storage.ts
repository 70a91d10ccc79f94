// The browser's storage, which a locked computer may forbid. What was to be stored then lasts until the page closes.

/** `localStorage` outlives the tab. `sessionStorage` outlives only a reload. */
type Store = "localStorage" | "sessionStorage";

export function stored(store: Store, name: string): string | undefined {
  try {
    return window[store].getItem(`kamni-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(store: Store, name: string, value: string): void {
  try {
    // If the new value is too long, the old one must not come back in its place.
    window[store].removeItem(`kamni-${name}`);
    window[store].setItem(`kamni-${name}`, value);
  } catch {}
}
