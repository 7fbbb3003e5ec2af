import { decode } from '@shared/exchange/decode'
import { expect, test } from 'vitest'

const TEXT = 'Zoë\nPRO 12, STR 13\n'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(TEXT, 'utf16le').swap16()],
  ['big-endian UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s needs no remark', (_, bytes) => expect(decode(bytes)).toEqual({ text: TEXT, remark: null }))

test.each(['Al\nPRO 12', 'OTTO\nPRO 12, Größe 3', '\u001b[1mAl\u001b[0m', ''])(
  '%j is text, however it starts',
  (text) => expect(decode(Buffer.from(text))).toEqual({ text, remark: null }),
)

test('Windows-1252 has its curly quotes and dashes, however late they come, and is named', () => {
  const plain = 'Al,12\n'.repeat(60_000)
  const { text, remark } = decode(Buffer.from(`${plain}D\x92Arc \x93\x80\x94 \x96`, 'latin1'))
  expect([text.slice(plain.length), remark]).toEqual(['D’Arc “€” –', expect.stringContaining('Windows-1252')])
})

test('letters that cannot be decoded are refused, not replaced', () => {
  expect(() => decode(Buffer.from('\xef\xbb\xbfZo\xeb, 12', 'latin1'))).toThrow('save it as UTF-8')
})
