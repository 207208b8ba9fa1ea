// The history's file is stored in chunks, so that a solve writes only those that it changed.

export const CHUNK = 32_768; // bytes

/** @param {number} size in bytes */
export const chunksIn = (size) => Math.ceil(size / CHUNK);

/**
 * The chunks of a file that differ from what was stored, by their numbers.
 * @param {Uint8Array} stored
 * @param {Uint8Array} bytes
 * @returns {[number, Uint8Array][]}
 */
export function changedChunks(stored, bytes) {
  return [...Array(chunksIn(bytes.length)).keys()].flatMap((number) => {
    const [old, now] = [stored, bytes].map((file) =>
      file.subarray(number * CHUNK, (number + 1) * CHUNK),
    );
    let same = 0;
    while (same < now.length && old[same] === now[same]) same += 1;
    return same === now.length && same === old.length ? [] : [[number, now.slice()]];
  });
}

/** @param {Uint8Array[]} chunks */
export function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.forEach((chunk, number) => bytes.set(chunk, number * CHUNK));
  return bytes;
}
