import { crc32, deflateSync } from 'node:zlib'

const RGB = [8, 2, 0, 0, 0]

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([word(data.length), body, word(crc32(body))])
}

/** A patterned PNG of any size. */
export function largePicture(width: number, height: number): Buffer {
  // Each row begins with the number of its filter, which is 0 for none.
  const row = 1 + 3 * width
  const pixels = Buffer.alloc(row * height).map(
    (_, place) => place % row && ((place % row) >> 4) ^ ((place / row) >> 2),
  )
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from(RGB)])),
    chunk('IDAT', deflateSync(pixels, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
