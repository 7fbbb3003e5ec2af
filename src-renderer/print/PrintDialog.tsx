export default function PrintDialog(): null {
  return null
}
