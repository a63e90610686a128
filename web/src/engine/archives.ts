/** Unpacks zip archives. It is loaded when one is first met. */
import {
  BlobReader,
  BlobWriter,
  configure,
  type Entry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";

import type { ArchiveEntry } from "../../api/index.js";
import { failWith } from "./protocol.js";

const MOST_MEBIBYTES = 512;
/** The numbers of Unix and macOS in an entry's "version made by". */
const UNIX_SYSTEMS = [3, 19];

export interface Unpacked {
  name: string;
  /** Null where it cannot be unpacked. */
  content: Blob | null;
  encrypted: boolean;
}

function describe(entry: Entry): ArchiveEntry {
  const hasUnicodePath = entry.extraFieldUnicodePath?.valid === true;
  return {
    name: hasUnicodePath ? new TextEncoder().encode(entry.filename) : entry.rawFilename,
    isStatedUtf8: hasUnicodePath || entry.bitFlag?.languageEncodingFlag === true,
    isFromUnix: UNIX_SYSTEMS.includes(entry.versionMadeBy >> 8),
    size: entry.uncompressedSize,
  };
}

/** `namesOf` is the library's, so that the files and their names are those of the command line. */
export async function unpack(
  archive: Blob,
  namesOf: (entries: ArchiveEntry[]) => string[],
): Promise<Unpacked[]> {
  configure({ useWebWorkers: false });
  // Nothing is written to a disk, so no name can do harm.
  const entries = await new ZipReader(new BlobReader(archive))
    .getEntries({ filenameValidation: "tolerant" })
    .catch(() => failWith("damaged-archive"));
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_MEBIBYTES * 2 ** 20)
    failWith("archive-too-large", { mebibytes: MOST_MEBIBYTES });
  const names = namesOf(entries.map(describe));
  const files: Unpacked[] = [];
  for (const [index, entry] of entries.entries()) {
    const name = names[index];
    if (!name) continue;
    const content = entry.directory
      ? null
      : await entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => null);
    files.push({ name, content, encrypted: entry.encrypted });
  }
  files.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return files.length > 0 ? files : failWith("empty-archive");
}
