import { countUpTo } from "./lists.mjs";
import { INSTANT } from "./numbers.mjs";
/** @import { Clip } from "./clip.mjs" */
/** @import { Moment } from "./moment.mjs" */

/**
 * Every firing of a clip's events or of its spawns, numbered from 0 in order of time. It holds the first pass, and then
 * the cycle that repeats: two passes of a ping-pong, or else one.
 */
export class Schedule {
  /** After `read`: how many that launch the same clip have fired before. */ earlier = 0;

  /** @param {Clip} clip @param {{t: number, clip?: string}[]} items */
  constructor(clip, items) {
    const { duration, loopStart, period, pingPong } = clip;
    this.duration = duration;
    this.life = clip.life;
    this.passes = pingPong ? 2 : 1;
    this.cycleTime = period * this.passes;
    this.inFirstPass = items.length;

    const first = items.map(({ t }, index) => ({ t, keyTime: t, pass: 0, index }));
    const recurring = first.filter(({ t }) => period > 0 && (t > loopStart || loopStart === 0));
    // At a turning point, a firing belongs to the pass that arrives there.
    const back = recurring.filter(({ t }) => pingPong && t < duration).reverse();
    const again = recurring.filter(({ t }) => !pingPong || t > loopStart);
    const cycle = [
      ...back.map((firing) => ({ ...firing, t: 2 * duration - firing.t, pass: 1 })),
      ...again.map((firing) => ({ ...firing, t: firing.t + this.cycleTime, pass: this.passes })),
    ];
    this.inCycle = cycle.length;

    const tallies = new Map(items.map((item) => [item.clip, { before: 0, inCycle: 0 }]));
    this.firings = [...first, ...cycle].map(({ t, keyTime, pass, index }) => {
      const tally = tallies.get(items[index].clip) ?? { before: 0, inCycle: 0 };
      if (pass > 0) tally.inCycle++;
      return { t, keyTime, pass, index, earlier: tally.before++, tally };
    });
    /** Nothing fires before this clip time. */
    this.firstTime = items.length > 0 ? items[0].t - INSTANT : Infinity;
  }

  /** How many have fired up to and including this clip time. @param {number} time */
  countUpTo(time) {
    let t = Math.min(time, this.life) + INSTANT, cycles = 0;
    if (this.inCycle > 0 && t > this.duration) {
      cycles = Math.floor(Math.min((t - this.duration) / this.cycleTime, 1e12));
      t = Math.max(this.duration, t - cycles * this.cycleTime);
    }
    return cycles * this.inCycle + countUpTo(this.firings, t);
  }

  /**
   * Sets the moment's clip times, and returns the index in the clip's list.
   * @param {number} number @param {Moment} at
   */
  read(number, at) {
    const cycles = number < this.firings.length ? 0 : Math.floor((number - this.inFirstPass) / this.inCycle);
    const firing = this.firings[number - cycles * this.inCycle];
    at.time = firing.t + cycles * this.cycleTime;
    at.t = firing.keyTime;
    at.pass = firing.pass + cycles * this.passes;
    this.earlier = firing.earlier + cycles * firing.tally.inCycle;
    return firing.index;
  }
}
