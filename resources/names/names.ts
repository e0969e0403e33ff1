/** Names are parted by white space; an underscore joins the words of one name. */
export const names = (written: string): string[] =>
  written
    .trim()
    .split(/\s+/)
    .map((name) => name.replaceAll('_', ' '))
