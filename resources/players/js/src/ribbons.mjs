import { frameAt } from "./art.mjs";
import { Records, withRoom } from "./lists.mjs";
import { Pose, Waypoint } from "./moment.mjs";
import { INSTANT, SCRAMBLE_PRIME, clamp, cos, direction, mix, norm, scramble, sin } from "./numbers.mjs";
import { readSpine } from "./spine.mjs";
/** @import { Clip, Trail } from "./clip.mjs" */
/** @import { Flight } from "./flight.mjs" */

// Gives a spine its width, colour, strands and motes.

const MOST_PIECES = 512; // of a jagged or woven strand, and the most motes on one
const TWIST_SHARE = 1 / 3; // of the motes' speed, at which the twists move, so that motes ride the strands
const MOTE_NUMBERS = 840; // a multiple of any count of strands
const OCTAVE_LENGTHS = [1, 3, 7, 19], OCTAVE_WEIGHTS = [0.13, 0.26, 0.42, 0.5];
const POINT = 7; // x, y, radius, r, g, b, a

class Strip {
  first = 0; count = 0; additive = true;
}

class Mote {
  /** @type {Clip} */ clip = /** @type {any} */ (null);
  pose = new Pose();
  frame = 0; flipped = false;
}

export class Ribbons {
  points = new Float32Array(0);
  pointCount = 0;
  /** @type {Strip[]} */ strips = [];
  /** @type {Mote[]} */ motes = [];
  stripRecords = new Records(Strip);
  moteRecords = new Records(Mote);

  /** Replaces all with the ribbons of these flights. @param {import("./lists.mjs").List<Flight>} flights */
  fill(flights) {
    this.pointCount = this.stripRecords.count = this.moteRecords.count = 0;
    for (let i = 0; i < flights.count; i++) shaper.addRibbon(flights.items[i], this);
    this.stripRecords.copyTo(this.strips);
    this.moteRecords.copyTo(this.motes);
  }

  /** Returns where it starts in `points`. */
  addPoint() {
    this.points = withRoom(this.points, ++this.pointCount * POINT);
    return (this.pointCount - 1) * POINT;
  }

  /** Of the points from `first` on. @param {number} first @param {boolean} additive */
  addStrip(first, additive) {
    const strip = this.stripRecords.add();
    strip.first = first;
    strip.count = this.pointCount - first;
    strip.additive = additive;
  }
}

/** From -1 to 1. @param {number} seed @param {number} index */
const noise = (seed, index) => scramble(seed + index * 1021) / (SCRAMBLE_PRIME - 1) * 2 - 1;

/** Shapes each unbroken run of a spine in turn. */
class Shaper {
  spine = new Records(Waypoint);
  /** The run's first and last points, and its length. */ first = 0; last = 0; length = 0;
  /** The body's. */ pose = new Pose(); age = 0;
  /** How far the motes have gone. */ flown = 0;
  /** The px between the corners of lightning, and the seed of this moment's. */ kink = 0; flash = 0;

  /** The place on a strand that is in hand: how far from the tail, where, and which way it runs. */
  distance = 0; x = 0; y = 0; aheadX = 1; aheadY = 0; along = 0;
  /** 1 where the strand passes over the others, and 0 where it passes under. */ nearness = 1;
  /** Its colour. */ r = 1; g = 1; b = 1; a = 1;
  onSpine = new Waypoint();

  /** @param {Flight} flight @param {Ribbons} ribbons */
  addRibbon(flight, ribbons) {
    const { trail } = flight.clip, { time } = flight.launch.world, { spine } = this;
    readSpine(flight, time, spine);
    if (!trail || spine.count < 2) return;
    flight.poseNow(this.pose);
    this.age = (time - flight.start) * flight.rate; // lightning flickers on while its tail catches up
    this.flown = trail.flow * this.age / 1000;
    this.flash = scramble(scramble(flight.number) + Math.floor((this.age + INSTANT) / trail.jagTime % 1e9));
    for (this.first = 0; this.first < spine.count; this.first = this.last + 1) {
      for (this.last = this.first; this.last + 1 < spine.count && !spine.items[this.last + 1].followsJump; )
        this.last++;
      if (this.last === this.first) continue;
      this.length = spine.items[this.last].distance - spine.items[this.first].distance;
      this.kink = Math.max(0.22 * trail.jag, 0.35 * trail.width, this.length / MOST_PIECES);
      this.#addStrands(trail, ribbons);
      if (trail.moteSpacing > 0 && this.length > 0) this.#addMotes(flight, trail, ribbons);
    }
  }

  /** Takes `point` to its `distance` from the run's tail. @param {Waypoint} point */
  #follow(point) {
    const { items } = this.spine, distance = items[this.first].distance + clamp(point.distance, 0, this.length);
    let next = this.first + 1;
    for (let high = this.last; next < high; ) {
      const middle = (next + high) >> 1;
      if (items[middle].distance <= distance) next = middle + 1;
      else high = middle;
    }
    const a = items[next - 1], b = items[next], span = b.distance - a.distance;
    point.between(a, b, span > 0 ? (distance - a.distance) / span : 0);
    point.y -= point.z;
  }

  /** 0 at both ends, and 1 from `reach` px inside them. @param {number} reach */
  #freedom(reach) { return clamp(Math.min(this.distance, this.length - this.distance) / reach, 0, 1); }

  /** Takes the place at `distance` on a strand in hand. @param {Trail} trail @param {number} strand */
  #place(trail, strand) {
    // The direction is that of a chord, so that a strand swings round a corner of the spine instead of leaping.
    const { distance, onSpine } = this, reach = Math.max(trail.jag, trail.weave, this.length / MOST_PIECES);
    onSpine.distance = distance - reach;
    this.#follow(onSpine);
    const { x, y } = onSpine;
    onSpine.distance = distance + reach;
    this.#follow(onSpine);
    const chord = norm(onSpine.x - x, onSpine.y - y);
    this.aheadX = chord > 0 ? (onSpine.x - x) / chord : 1;
    this.aheadY = chord > 0 ? (onSpine.y - y) / chord : 0;

    let aside = 0;
    for (let octave = 0; trail.jag > 0 && octave < 4; octave++) { // value noise
      const seed = scramble(this.flash + 4 * strand + octave), place = distance / this.kink / OCTAVE_LENGTHS[octave];
      const index = Math.floor(place);
      aside += OCTAVE_WEIGHTS[octave] * mix(noise(seed, index), noise(seed, index + 1), place - index);
    }
    aside = trail.jag * clamp(aside, -1, 1) * this.#freedom(8 * this.kink);
    this.nearness = strand > 0 ? 0 : 1; // without a weave, thin arcs round one bolt
    if (trail.weave > 0) {
      const twists = (distance - TWIST_SHARE * this.flown) / trail.weaveLength + strand / trail.strands;
      const phase = 360 * (twists - Math.floor(twists));
      aside += trail.weave * sin(90 * this.#freedom(trail.weaveLength / 2)) * sin(phase);
      this.nearness = (1 + cos(phase)) / 2;
    }
    onSpine.distance = distance;
    this.#follow(onSpine);
    this.x = onSpine.x - this.aheadY * aside;
    this.y = onSpine.y + this.aheadX * aside;
    this.along = onSpine.along;
  }

  /** @param {Trail} trail */
  #paint(trail) {
    const { along, pose } = this;
    this.r = mix(trail.endR, trail.r, along) * pose.r;
    this.g = mix(trail.endG, trail.g, along) * pose.g;
    this.b = mix(trail.endB, trail.b, along) * pose.b;
    this.a = mix(trail.endA, trail.a, along) * pose.alpha;
  }

  /** @param {Trail} trail @param {Ribbons} ribbons */
  #addPoint(trail, ribbons) {
    const i = ribbons.addPoint(), { points } = ribbons;
    this.#paint(trail);
    points[i] = this.x;
    points[i + 1] = this.y;
    points[i + 2] = mix(trail.endWidth, trail.width, this.along) * this.pose.size * mix(0.55, 1, this.nearness) / 2;
    points[i + 3] = this.r;
    points[i + 4] = this.g;
    points[i + 5] = this.b;
    points[i + 6] = this.a * mix(0.4, 1, this.nearness);
  }

  /** @param {Trail} trail @param {Ribbons} ribbons */
  #addStrands(trail, ribbons) {
    const strays = (trail.jag > 0 || trail.weave > 0) && this.length > 0;
    const finest = Math.min(trail.jag > 0 ? this.kink : Infinity, trail.weave > 0 ? trail.weaveLength / 24 : Infinity);
    const piece = Math.max(finest, this.length / MOST_PIECES);
    for (let strand = 0; strand < (strays ? trail.strands : 1); strand++) {
      const first = ribbons.pointCount;
      for (let i = 0; strays && (i - 1) * piece < this.length; i++) {
        this.distance = Math.min(i * piece, this.length);
        this.#place(trail, strand);
        this.#addPoint(trail, ribbons);
      }
      for (let i = this.first; !strays && i <= this.last; i++) {
        const point = this.spine.items[i];
        this.x = point.x;
        this.y = point.y - point.z;
        this.along = point.along;
        this.nearness = 1;
        this.#addPoint(trail, ribbons);
      }
      ribbons.addStrip(first, trail.additive);
      if (trail.core > 0) addCore(first, trail, ribbons);
    }
  }

  /** @param {Flight} flight @param {Trail} trail @param {Ribbons} ribbons */
  #addMotes(flight, trail, ribbons) {
    const spacing = Math.max(trail.moteSpacing, this.length / MOST_PIECES), passed = Math.floor(this.flown / spacing);
    const heat = Math.min(2 * trail.core, 1); // whitens the motes, which a white core would otherwise hide
    for (let i = 0; i <= MOST_PIECES; i++) {
      this.distance = this.flown + (i - passed) * spacing;
      if (this.distance > this.length) return;
      // Each keeps its number as it flows, and so its strand and its frame.
      const number = (MOTE_NUMBERS - passed % MOTE_NUMBERS + i) % MOTE_NUMBERS, way = trail.flow < 0 ? -1 : 1;
      const mote = ribbons.moteRecords.add(), { pose } = mote;
      this.#place(trail, number % trail.strands);
      this.#paint(trail);
      mote.clip = flight.clip;
      mote.frame = frameAt(flight.clip.art.shown, this.age, number);
      mote.flipped = flight.clip.art.flipOf(flight) === 1;
      pose.x = this.x;
      pose.y = this.y;
      pose.angle = direction(this.aheadX * way, this.aheadY * way);
      pose.size = this.pose.size * trail.moteSize * mix(0.6, 1, this.nearness);
      pose.alpha = this.a * this.#freedom(spacing);
      pose.r = mix(this.r, 1, heat);
      pose.g = mix(this.g, 1, heat);
      pose.b = mix(this.b, 1, heat);
    }
  }
}

/**
 * A white strip over the points from `first` on.
 * @param {number} first @param {Trail} trail @param {Ribbons} ribbons
 */
function addCore(first, trail, ribbons) {
  const end = ribbons.pointCount;
  for (let from = first * POINT; from < end * POINT; from += POINT) {
    const to = ribbons.addPoint();
    ribbons.points.copyWithin(to, from, from + POINT).fill(1, to + 3, to + 6)[to + 2] *= trail.core;
  }
  ribbons.addStrip(end, trail.additive);
}

const shaper = new Shaper();
