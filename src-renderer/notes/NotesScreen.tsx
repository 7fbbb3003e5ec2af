export default function NotesScreen(): null {
  return null
}
