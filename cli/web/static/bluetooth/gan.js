// What GAN's three protocols share: the cipher, the address and the layout of a state.

import { bits, hex, packet, saltedCipher, times } from "./bytes.js";
import { fromPieces } from "./facelets.js";

/** @import { Bytes, Port } from "./types.js" */

const KEYS = ["01024228319116072005185442111253", "11033228210176272095781432120243"];
const MOYU_AI = ["05120245020129561278127681010803", "01442806862122285105083182022106"];

/** @param {string} name @param {number[][]} advertised */
export const macs = (name, advertised) => advertised.map((data) => data.slice(0, 9).slice(-6));

/** @param {Port} port @param {number} size of a request */
export async function line({ name, mac, write }, size) {
  const [key, vector] = name.startsWith("AiCube") ? MOYU_AI : KEYS;
  const { encrypt, decrypt } = await saltedCipher(key, vector, mac);
  /** @param {string} start @param {number[]} more */
  const send = async (start, ...more) =>
    write(await encrypt(packet([...hex(start), ...more], size)));
  return { send, decrypt };
}

/** The last piece of each kind is not sent: the others settle it.
 * @param {Bytes} bytes
 * @param {number} corners the bit at which they start
 * @param {number} edges
 */
export function stateOf(bytes, corners, edges) {
  /** @param {string} names @param {number} start @param {number} size of a piece's number, in bits */
  function pieces(names, start, size) {
    const [count, sides] = [names.split(" ").length - 1, names.indexOf(" ")];
    const order = times(count, (at) => bits(bytes, start + size * at, size));
    const first = start + size * count;
    const twists = times(count, (at) => bits(bytes, first + (sides - 1) * at, sides - 1));
    const twist = twists.reduce((sum, one) => sum + one);
    order.push(times(count + 1, (at) => at).findIndex((one) => !order.includes(one)));
    return { names, order, twists: [...twists, (sides - (twist % sides)) % sides] };
  }
  return fromPieces(
    pieces("URF UFL ULB UBR DFR DLF DBL DRB", corners, 3),
    pieces("UR UF UL UB DR DF DL DB FR FL BL BR", edges, 4),
  );
}
