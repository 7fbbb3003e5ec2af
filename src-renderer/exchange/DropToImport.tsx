export function DropToImport(): null {
  return null
}
