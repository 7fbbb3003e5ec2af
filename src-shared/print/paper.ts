import type { PrintJob } from './job'

/** The countries that use US Letter, as in Unicode's locale data. */
const LETTER_COUNTRIES = new Set('BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' '))

/** The usual paper where the ISO 3166 code is `country`. */
export const paperIn = (country = ''): PrintJob['paper'] => (LETTER_COUNTRIES.has(country) ? 'letter' : 'a4')
