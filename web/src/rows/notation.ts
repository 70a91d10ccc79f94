/** An exact number of the library's JSON, as the page's language writes it. */
export function written(number: string): string {
  return document.documentElement.lang === "ru" ? number.replace(".", ",") : number;
}
