import { Zip, ZipPassThrough } from 'fflate'

/** A zip of files that are read one at a time, as it is taken. Nothing is compressed: pictures are already. */
export async function* zipOf(
  files: AsyncIterable<[name: string, bytes: Uint8Array]>,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    ready.push(chunk)
  })
  for await (const [name, bytes] of files) {
    const entry = new ZipPassThrough(name)
    zip.add(entry)
    entry.push(bytes, true)
    yield* ready.splice(0)
  }
  zip.end()
  yield* ready
}
