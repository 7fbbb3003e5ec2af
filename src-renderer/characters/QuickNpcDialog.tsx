export default function QuickNpcDialog(): null {
  return null
}
