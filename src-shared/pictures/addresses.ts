import { pictureFileSchema } from '../campaign/picture'

// Relative to a window's page, so that they are the same in both hosts and both windows.

export const pictureUrl = (file: string): string => `pictures/${file}`

export const previewUrl = (file: string): string => `previews/${file}`

/** What one of those addresses asks for; null for any other. */
export function pictureAt(path: string): { file: string; isPreview: boolean } | null {
  const file = pictureFileSchema.safeParse(path.slice(path.indexOf('/') + 1)).data
  if (!file || ![pictureUrl(file), previewUrl(file)].includes(path)) return null
  return { file, isPreview: path === previewUrl(file) }
}
