/** Unpacks zip archives. It is loaded when one is first met. */
import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";

import { failWith } from "./protocol.js";

const MOST_MEBIBYTES = 512;

export interface Unpacked {
  name: string;
  /** Null where it cannot be unpacked. */
  content: Blob | null;
  encrypted: boolean;
}

export async function unpack(archive: Blob): Promise<Unpacked[]> {
  configure({ useWebWorkers: false });
  const entries = await new ZipReader(new BlobReader(archive))
    .getEntries()
    .catch(() => failWith("damaged-archive"));
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_MEBIBYTES * 2 ** 20)
    failWith("archive-too-large", { mebibytes: MOST_MEBIBYTES });
  const files: Unpacked[] = [];
  for (const entry of entries) {
    if (entry.directory) continue;
    const content = await entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => null);
    files.push({ name: entry.filename, content, encrypted: entry.encrypted });
  }
  return files.length > 0 ? files : failWith("empty-archive");
}
