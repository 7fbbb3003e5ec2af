export default function ImportDialog(): null {
  return null
}
