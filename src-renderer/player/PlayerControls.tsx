export default function PlayerControls(): null {
  return null
}
