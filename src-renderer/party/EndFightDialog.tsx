export default function EndFightDialog(): null {
  return null
}
