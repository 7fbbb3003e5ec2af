const TAGS =
  'b|i|u|s|strike|em|strong|list|ul|ol|li|size|colou?r|font|center|left|right|indent|h[1-6]|code|quote|url|spoiler|hide'
const TAG_OR_STRING = new RegExp(
  String.raw`(?<!\\)"(?:[^"\\]|\\.){0,40000}"|\[\/?(?:${TAGS}|\*)(?:=[^\]]{0,200})?\]|<\/?(?:b|i|u|em|strong)>`,
  'gi',
)

/** What is struck out no longer counts, so it must not pass for plain text. */
const inPlaceOf = (tag: string): string => (/^\[\/?s(?:trike)?\]$/i.test(tag) ? '~~' : '')

/** Without `[b]`, `[color=red]`, `<i>` and their like. What is in quotes is kept exactly. */
export function withoutForumTags(text: string): string {
  return /[[<]/.test(text)
    ? text.replace(TAG_OR_STRING, (found) => (found.startsWith('"') ? found : inPlaceOf(found)))
    : text
}

/** The zero of each run of digits that is read: full-width, Arabic and Persian. */
const ZEROS = [0xff10, 0x660, 0x6f0]
export const DIGIT = String.raw`[\d\uff10-\uff19\u0660-\u0669\u06f0-\u06f9]`
const DIGITS = new RegExp(String.raw`(?!\d)${DIGIT}`, 'g')

/** `１４` and `١٤` as `14`. */
export const plainDigits = (text: string): string =>
  text.replace(DIGITS, (digit) => {
    const code = digit.charCodeAt(0)
    return String(code - (ZEROS.find((zero) => code >= zero && code < zero + 10) ?? code))
  })
