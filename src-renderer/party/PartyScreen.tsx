export default function PartyScreen(): null {
  return null
}
