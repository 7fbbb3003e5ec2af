import type { Migration } from '../loose-record'
import { migrateFights } from './fights'
import { migrateSecrecy } from './secrecy'

/** Secrecy goes first, since it is inferred from the fights as format 1 stored them. */
export const toVersion2: Migration = (records) => migrateFights(migrateSecrecy(records))
