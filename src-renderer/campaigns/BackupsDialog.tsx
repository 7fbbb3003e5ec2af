export default function BackupsDialog(): null {
  return null
}
