export default function KeysDialog(): null {
  return null
}
