// A place of the wrong kind would turn into NaN, and bodies would then vanish or miss with no word of why.

/** @param {string} call @param {unknown} x @param {unknown} y */
export function checkPlace(call, x, y) {
  if (typeof x !== "number" || typeof y !== "number") throw new TypeError(`${call} takes a place as two numbers: x, y`);
}

/** @param {string} name @param {{x?: unknown, y?: unknown} | undefined} point */
export function checkPoint(name, point) {
  if (point?.x === undefined || point.y === undefined) throw new TypeError(`${name} must be a point: {x, y}`);
}
