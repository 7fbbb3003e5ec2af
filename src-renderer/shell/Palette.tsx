export function Palette(): null {
  return null
}
