export function EncountersScreen(): null {
  return null
}
