const MOST_LETTERS = 200

/** One short line, such that the note's picture is the point of it. A heading, a list or a quotation is more than that. */
export function isCaption(body: string): boolean {
  const text = body.trim()
  return text.length <= MOST_LETTERS && !/\n|^(?:[#>]|[-+*] |\d+[.)] )/.test(text)
}
