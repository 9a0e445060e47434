// Constants and small arithmetic.

// In ms. Closer times are one moment, so rounding cannot move a seam or an event across a frame.
export const INSTANT = 1e-6;
export const SHORTEST = 0.01; // px; a shorter vector has no length, and points along +x
export const LONGEST_JUMP = 0.0015; // ms of clip time; neighbouring keys that are this close are a jump
export const ROUNDING = 1e-9;
export const RADIANS = Math.PI / 180;
export const SCRAMBLE_PRIME = 67108859;

/** @param {number} degrees */
export const wrap180 = (degrees) => degrees - 360 * Math.ceil((degrees - 180) / 360);
/** @param {number} degrees */
export const cos = (degrees) => Math.cos(degrees * RADIANS);
/** @param {number} degrees */
export const sin = (degrees) => Math.sin(degrees * RADIANS);
/** @param {number} x @param {number} y */
export const direction = (x, y) => wrap180(Math.atan2(y, x) / RADIANS);
/** Math.hypot is many times slower. @param {number} x @param {number} y */
export const norm = (x, y) => Math.sqrt(x * x + y * y);
/** @param {number} a @param {number} b @param {number} fraction */
export const mix = (a, b, fraction) => a + (b - a) * fraction;
/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** A step that is negative or not finite counts as 0. @param {number} dt */
export const usableStep = (dt) => (dt > 0 && dt < Infinity ? dt : 0);

/** A hash of a whole number under 2^37. Every product stays under 2^53. @param {number} number */
export function scramble(number) {
  const hash = (number * 40503 + 12345) % SCRAMBLE_PRIME, again = (hash * hash + 7) % SCRAMBLE_PRIME;
  return (again * again + 7) % SCRAMBLE_PRIME;
}
