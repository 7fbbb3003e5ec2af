export default function SettingsScreen(): null {
  return null
}
