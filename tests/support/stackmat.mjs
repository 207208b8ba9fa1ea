// A Stackmat's signal, made up. It serves Node.js and a page.

/** A packet's text, with five digits or six. */
export function packetText(status, millis, digits = 6) {
  const [minutes, rest] = [Math.floor(millis / 60_000), millis % 60_000];
  const time = `${minutes}${`${rest}`.padStart(5, "0")}`.slice(0, digits);
  const checksum = [...time].reduce((sum, one) => sum + Number(one), 64);
  return `${status}${time}${String.fromCharCode(checksum)}\n\r`;
}

/** `droop` is the corner of the input's high-pass filter, and `drift` the error of the baud rate. */
export function signalOf(texts, rate, { gain = 0.5, noise = 0, droop = 20, drift = 0, hum = 0 }) {
  const bitsOf = (letter) => [
    0,
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((at) => (letter.charCodeAt(0) >> at) & 1),
    1,
  ];
  const levels = texts.flatMap((text) => [...Array(33).fill(1), ...[...text].flatMap(bitsOf)]);
  const each = rate / (1200 * (1 + drift));
  let [mean, seed] = [1, 1];
  const random = () => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647 - 0.5;
  return Float32Array.from({ length: Math.ceil((levels.length + 9) * each) }, (_, at) => {
    const level = 2 * (levels[Math.floor(at / each)] ?? 1) - 1;
    mean += (level - mean) * Math.min(1, (2 * Math.PI * droop) / rate);
    const hiss = 2 * noise * (random() + random() + random());
    return gain * (level - mean + hiss + hum * Math.sin((2 * Math.PI * 50 * at) / rate));
  });
}
