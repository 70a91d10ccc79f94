// A file as the worker takes it.

import { words } from "../words";
import type { Fault, Html } from "./protocol";

/** A file is held whole, and a phone's browser ends a page that takes much more. */
const LARGEST_FILE_MIB = 512;

export async function bytesOf(file: Blob): Promise<{ value: ArrayBuffer } | { fault: Fault }> {
  const refuse = (cause: string, isLimit: boolean) => ({
    fault: {
      isLimit,
      cause: cause as Html,
      hint: null,
      listing: [],
      whereabouts: null,
      line: null,
      excerpt: null,
    },
  });
  if (file.size > LARGEST_FILE_MIB * 2 ** 20) return refuse(words().largeFile(LARGEST_FILE_MIB), true);
  try {
    return { value: await file.arrayBuffer() };
  } catch {
    return refuse(words().unreadableFile, false);
  }
}
