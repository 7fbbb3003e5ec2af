export function DiceTray(): null {
  return null
}
