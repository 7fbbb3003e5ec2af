/** The first and the last initial; for a numbered copy, the first and its number. */
export function initialsOf(name: string): string {
  const initials = name.match(/(?<=^|\s)(\p{L}|\p{N}+$)/gu) ?? []
  return (initials.length > 1 ? [initials[0], initials.at(-1)] : initials).join('').toUpperCase()
}
