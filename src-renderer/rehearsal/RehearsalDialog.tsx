export default function RehearsalDialog(): null {
  return null
}
