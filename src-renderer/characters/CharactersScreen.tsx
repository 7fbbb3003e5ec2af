export function CharactersScreen(): null {
  return null
}
