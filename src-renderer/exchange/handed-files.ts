import { isHiddenName } from '@shared/exchange/entries'
import { IMPORT_LIMITS } from '@shared/notation/import-limits'

/** A file, and where it is within what was chosen or dropped. */
export interface HandedFile {
  path: string
  file: File
}

export const chosenFiles = (files: Iterable<File>): HandedFile[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }))

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader()
  // Each call gives only the next hundred.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (some.length === 0) return
    yield* some
  }
}

/** The files in dropped folders, at any depth. It stops just past the limit, which the reader then names. */
export async function droppedFiles(dropped: FileSystemEntry[]): Promise<HandedFile[]> {
  const entries = [...dropped]
  const files: HandedFile[] = []
  for (const entry of entries) {
    if (files.length > IMPORT_LIMITS['files in a folder']) break
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      )
      files.push({ path: entry.fullPath.slice(1), file })
      continue
    }
    for await (const child of childrenOf(entry as FileSystemDirectoryEntry))
      if (!isHiddenName(child.name)) entries.push(child)
  }
  return files
}
