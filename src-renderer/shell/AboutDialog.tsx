export default function AboutDialog(): null {
  return null
}
