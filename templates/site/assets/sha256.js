// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Browsers keep their own from pages that are served over plain http.
"use strict";

const Sha256 = (() => {
  const BLOCK = 64;
  const primes = [];
  for (let n = 2; primes.length < 64; n++) {
    if (primes.every(prime => n % prime)) primes.push(n);
  }
  const fraction = root => (root % 1) * 2 ** 32 >>> 0;
  const START = primes.slice(0, 8).map(prime => fraction(Math.sqrt(prime)));
  const ROUNDS = primes.map(prime => fraction(Math.cbrt(prime)));
  const turn = (word, bits) => word >>> bits | word << 32 - bits;
  const encoder = new TextEncoder();

  function padded(bytes) {
    const whole = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
    whole.set(bytes);
    whole[bytes.length] = 0x80;
    const view = new DataView(whole.buffer);
    view.setUint32(whole.length - 4, bytes.length * 8);
    return view;
  }

  function digest(bytes) {
    const message = padded(bytes);
    const words = new Int32Array(64);
    let state = START;
    for (let at = 0; at < message.byteLength; at += BLOCK) {
      let [a, b, c, d, e, f, g, h] = state;
      for (let i = 0; i < 64; i++) {
        if (i < 16) {
          words[i] = message.getInt32(at + 4 * i);
        } else {
          const far = words[i - 15];
          const near = words[i - 2];
          words[i] = words[i - 16] + (turn(far, 7) ^ turn(far, 18) ^ far >>> 3)
            + words[i - 7] + (turn(near, 17) ^ turn(near, 19) ^ near >>> 10);
        }
        const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + (e & f ^ ~e & g) + ROUNDS[i] + words[i];
        const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + (a & b ^ a & c ^ b & c);
        [a, b, c, d, e, f, g, h] = [first + second | 0, a, b, c, d + first | 0, e, f, g];
      }
      state = [a, b, c, d, e, f, g, h].map((word, i) => word + state[i] | 0);
    }
    return state.flatMap(word => [24, 16, 8, 0].map(shift => word >>> shift & 255));
  }

  const hex = bytes => bytes.map(byte => byte.toString(16).padStart(2, "0")).join("");

  /** The hash of a text, in hex. */
  const hash = text => hex(digest(encoder.encode(text)));

  /** The HMAC of a text under a key that is itself text, in hex. */
  function sign(keyText, text) {
    const given = encoder.encode(keyText);
    const key = given.length > BLOCK ? digest(given) : given;
    const masked = mask => Array.from({ length: BLOCK }, (unused, i) => (key[i] ?? 0) ^ mask);
    return hex(digest([...masked(0x5c), ...digest([...masked(0x36), ...encoder.encode(text)])]));
  }

  return { hash, sign };
})();
