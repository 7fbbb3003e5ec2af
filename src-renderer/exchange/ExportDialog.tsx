export default function ExportDialog(): null {
  return null
}
