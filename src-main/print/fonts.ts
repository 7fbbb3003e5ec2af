import alegreya from '@fontsource/alegreya/unicode.json'
import hebrew from '@fontsource/noto-sans-hebrew/unicode.json'
import chinese from '@fontsource/noto-sans-sc/unicode.json'
import symbols from '@fontsource/noto-sans-symbols/unicode.json'
import sourceSans from '@fontsource/source-sans-3/unicode.json'
import arabic from '@fontsource/vazirmatn/unicode.json'

/** Static fonts, because variable ones reach a PDF as drawings. Each file loads when a page first needs it. */
const FILES = import.meta.glob<string>(
  [
    '../../node_modules/@fontsource/{alegreya,source-sans-3}/files/*-{400-normal,400-italic,700-normal}.woff2',
    '../../node_modules/@fontsource/{noto-sans-sc,noto-sans-math}/files/*-400-normal.woff2',
    '../../node_modules/@fontsource/noto-sans-symbols/files/*-symbols-symbols-400-normal.woff2',
    '../../node_modules/@fontsource/noto-sans-hebrew/files/*-hebrew-hebrew-400-normal.woff2',
    '../../node_modules/@fontsource/vazirmatn/files/*-arabic-400-normal.woff2',
  ],
  { query: '?inline', import: 'default', exhaustive: true },
)

/** One file of a family, for the characters in `range`. */
interface Subset {
  family: string
  name: string
  range: string
  spans: [first: number, last: number][]
}

function subsetsOf(family: string, ranges: Record<string, string>): Subset[] {
  return Object.entries(ranges).map(([name, range]) => ({
    family,
    name: name.replace(/[[\]]/g, ''),
    range,
    spans: range.split(',').map((span) => {
      const [first = 0, last = first] = span
        .slice(2)
        .split('-')
        .map((hex) => parseInt(hex, 16))
      return [first, last]
    }),
  }))
}

const MAIN = [...subsetsOf('source-sans-3', sourceSans), ...subsetsOf('alegreya', alegreya)]
const FALLBACK = [
  ...subsetsOf('vazirmatn', { arabic: arabic.arabic }),
  ...subsetsOf('noto-sans-hebrew', { hebrew: hebrew.hebrew }),
  ...subsetsOf('noto-sans-symbols', { symbols: symbols.symbols }),
  // This package files its whole font under "latin".
  ...subsetsOf('noto-sans-math', { latin: 'U+2070-2BFF,U+1D400-1D7FF' }),
  ...subsetsOf('noto-sans-sc', chinese),
]
const FALLBACK_FAMILIES = [...new Set(FALLBACK.map(({ family }) => family))].join(',')

const covers = ({ spans }: Subset, code: number): boolean =>
  spans.some(([first, last]) => code >= first && code <= last)

async function fontFace({ family, name, range }: Subset, weight: number, style: string): Promise<string> {
  const file = `../../node_modules/@fontsource/${family}/files/${family}-${name}-${weight}-${style}.woff2`
  const url = await FILES[file]?.()
  if (!url) throw new Error(`This copy of Tarafore GM lacks the font ${family} (${name}). Install it again.`)
  return `@font-face{font-family:${family};font-weight:${weight};font-style:${style};src:url(${url});unicode-range:${range}}`
}

/** CSS that sets `--sans` and `--serif`, and embeds the font files that `text` needs and no others. */
export async function fontsFor(text: string): Promise<string> {
  const codes = [...new Set(`a${text.replace(/[\0-\x7f]+/g, '')}`)].map(
    (letter) => letter.codePointAt(0) ?? 0,
  )
  const unusual = codes.filter((code) => !MAIN.some((subset) => covers(subset, code)))
  const neededFor = (wanted: number[]) => (subset: Subset) => wanted.some((code) => covers(subset, code))
  const faces = await Promise.all([
    ...MAIN.filter(neededFor(codes)).flatMap((subset) => [
      fontFace(subset, 400, 'normal'),
      fontFace(subset, 400, 'italic'),
      fontFace(subset, 700, 'normal'),
    ]),
    ...FALLBACK.filter(neededFor(unusual)).map((subset) => fontFace(subset, 400, 'normal')),
  ])
  return `${faces.join('')}:root{--sans:source-sans-3,${FALLBACK_FAMILIES},sans-serif;--serif:alegreya,${FALLBACK_FAMILIES},serif}`
}
