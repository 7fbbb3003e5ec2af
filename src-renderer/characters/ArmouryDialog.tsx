export default function ArmouryDialog(): null {
  return null
}
