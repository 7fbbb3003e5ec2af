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
}

/** Accents, the vowel points of Hebrew and Arabic, and a kanji's variants. Other scripts' marks make another letter: カ is not ガ. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\p{Variation_Selector}/gu

/** Text for comparing: lower case, without accents, and with one kind of apostrophe. */
export function fold(text: string): string {
  const lower = text.toLowerCase()
  if (!/[^ -~\s]/.test(lower)) return lower
  return lower
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
}
