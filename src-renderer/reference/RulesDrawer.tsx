export default function RulesDrawer(): null {
  return null
}
