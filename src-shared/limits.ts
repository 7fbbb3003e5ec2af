import { z } from 'zod'

const MB = 1024 * 1024

/** Bounds on anything read from outside, set well above real use. */
export const LIMITS = {
  campaignBytes: 400 * MB,
  importBytes: 50 * MB,
  unpackedBytes: 100 * MB,
  zipBytes: 1000 * MB,
  folderTextBytes: 100 * MB,
  folderPictureBytes: 4000 * MB,
  portraitBytes: 2 * MB,
  nameLength: 200,
  textLength: 200_000,
  noteLength: 2_000_000,
  folderLength: 1000,
  listLength: 500,
  specialtyDepth: 8,
  fighters: 500,
  score: 999,
  coreDice: 20,
  declaredActions: 10,
} as const

export const idSchema = z.string().min(1).max(100)
export const nameSchema = z.string().max(LIMITS.nameLength)
export const textSchema = z.string().max(LIMITS.textLength)
export const scoreSchema = z.int().min(-LIMITS.score).max(LIMITS.score)
export const countSchema = z.int().min(0).max(LIMITS.score)
export const listOf = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(LIMITS.listLength)
