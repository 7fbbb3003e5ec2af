/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
}

/** Accents, the vowel points of Hebrew and Arabic, and a kanji's variants. Other scripts' marks make another letter: カ is not ガ. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Variation_Selector}/gu

/** Text for comparing: lower case, without accents, of one width, and with one kind of apostrophe. */
export function fold(text: string): string {
  if (!/[^ -~\t\n]/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
}
