/** Well above real use. Past one of them, an import is refused before the work is done. */
export const IMPORT_LIMITS = {
  /** All the files of one import, as they are sent. */
  megabytes: 150,
  /** A stat block file, a spreadsheet, a note. */
  textMegabytes: 20,
  unpackedMegabytes: 500,
  files: 20_000,
  folderDepth: 32,
  jsonDepth: 64,
  characters: 10_000,
  lines: 200_000,
  columns: 500,
  /** Skills and items that one import adds to the catalogue. */
  newEntries: 2_000,
} as const

/** An export crosses the contract as one string, in base64, and a string holds 512 MB. */
export const EXPORT_MEGABYTES = 350

export const MEGABYTE = 2 ** 20
