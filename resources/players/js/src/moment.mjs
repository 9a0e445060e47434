// Reusable records for arguments and results. A JavaScript engine allocates each float that is passed to a function or
// returned from one, unless it inlines the call. So what runs for every bullet takes records, and fills them.

export class Pose {
  x = 0; y = 0; angle = 0; size = 1; alpha = 1; r = 1; g = 1; b = 1; z = 0;
}

/** One body at one instant. On a seam, the end of a pass and the start of the next share one clip time. */
export class Moment {
  /** The world's time. */ now = 0;
  /** The clip's time. */ time = 0;
  /** Where that is among the keys. */ t = 0;
  /** 0 up to the duration. A ping-pong runs backwards in odd passes. */ pass = 0;

  // On the ground.
  x = 0; y = 0; angle = 0;
  z = 0; pitch = 0; rotation = 0;
  /** What its climb adds to its angle. */ nose = 0;
  /** How far a parent has turned it. */ turn = 0;

  /** @type {Moment | null} */ #outer = null;

  /** Room for the parent that it is attached to, at the same instant. */
  get outer() { return (this.#outer ??= new Moment()); }
}

/** A place that a body or a target has passed. */
export class Waypoint {
  t = 0; x = 0; y = 0; z = 0;
  /** No ribbon joins it to the point before. */ followsJump = false;
  /** From 0 at a ribbon's tail to 1 at its head. */ along = 1;
  /** From a ribbon's first point, on the screen, jumps aside. */ distance = 0;

  /** @param {number} t @param {number} x @param {number} y @param {number} z */
  set(t, x, y, z) {
    this.t = t;
    this.x = x;
    this.y = y;
    this.z = z;
    this.followsJump = false;
    this.along = 1;
    this.distance = 0;
    return this;
  }

  /** @param {Waypoint} a @param {Waypoint} b @param {number} fraction */
  between(a, b, fraction) {
    this.t = a.t + (b.t - a.t) * fraction;
    this.x = a.x + (b.x - a.x) * fraction;
    this.y = a.y + (b.y - a.y) * fraction;
    this.z = a.z + (b.z - a.z) * fraction;
    this.followsJump = false;
    this.along = a.along + (b.along - a.along) * fraction;
    this.distance = a.distance + (b.distance - a.distance) * fraction;
    return this;
  }

  /** @param {Waypoint} other */
  copy(other) { this.between(other, other, 0).followsJump = other.followsJump; }
}

/** A circle on the ground that moves in a straight line between two times. */
export class Circle {
  since = 0; until = 0; fromX = 0; fromY = 0; x = 0; y = 0; radius = 0;
  /** When the last sweep that found a touch first had it. */ touched = 0;
}
