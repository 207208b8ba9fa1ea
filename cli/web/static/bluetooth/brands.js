// How the cubes are told apart, before any of their drivers is loaded.

/** @param {string} short */
export const standard = (short) => `0000${short}-0000-1000-8000-00805f9b34fb`;

/** The browser Bluefy gives capitals, and a standard one in its short form. @param {{ uuid: string }} service */
export const uuidOf = ({ uuid }) => (uuid.length === 4 ? standard(uuid) : uuid).toLowerCase();

export const SERVICES = {
  gan2: "6e400001-b5a3-f393-e0a9-e50e24dc4179",
  gan3: "8653000a-43e6-47b7-9cb0-5fc21d4ae340",
  gan4: "00000010-0000-fff7-fff6-fff5fff4fff0",
  moyu: "0783b03e-7735-b5a0-1760-a305d2795cb0",
  gocube: "6e400001-b5a3-f393-e0a9-e50e24dcca9e",
  giiker: standard("aadb"),
  giikerBattery: standard("aaaa"),
  qiyi: standard("fff0"),
};

/** How the names of the cubes begin that need their MAC address. */
export const WITH_MAC = ["GAN", "MG", "AiCube", "WCU_", "QY-QYSC", "XMD-Tornado"];
const OTHERS = ["gan", "GoCube", "Rubiks", "Gi", "Mi Smart Magic Cube", "Hi-"];

/** They speak a 3x3x3's protocol, so only their names tell. */
export const SMALL_CUBES = /^(GAN(ic)?251|WCU_MY22|GoCube2x2)/i;
/** GAN's first cubes and its timer have QiYi's service too. */
export const QIYI_CUBES = /^(QY-QYSC|XMD-Tornado)/;

/** For the browser's `requestDevice`. GAN and MoYu vary the high byte of their maker's number. */
export const CHOOSER = {
  filters: [...WITH_MAC, ...OTHERS].map((namePrefix) => ({ namePrefix })),
  optionalServices: Object.values(SERVICES),
  optionalManufacturerData: [
    0x0504,
    ...[...Array(256).keys()].flatMap((high) => [high << 8, (high << 8) | 1]),
  ],
};
