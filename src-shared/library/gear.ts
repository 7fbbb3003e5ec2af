/** Gear is stored as Markdown with one thing on a line, so that its links are kept up as any others are. */
export const itemsOf = (gear: string): string[] => (gear === '' ? [] : gear.split('\n'))

/** A quoted thing, or else a run up to a comma or semicolon that is not in a link, in brackets or in a number. */
const ITEM =
  /\s*"(?:[^"\\]|\\.)*"(?=\s*(?:[;,]|$))|(?:\[\[[^\]]{0,500}\]\]|\([^()]{0,500}\)|(?<=\d),(?=\d{3})|[^;,])+/g

/** The things in a typed list, such as `Rope (50 ft, silk), [[The Bell]]; 1,200 crowns`. */
export const typedItems = (text: string): string[] =>
  (text.match(ITEM) ?? []).flatMap((item) => item.trim() || [])
