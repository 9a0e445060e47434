local Numbers = require "numbers"
local Tables = require "tables"

local INSTANT, floor = Numbers.INSTANT, math.floor

--- Every firing of a clip's events or of its spawns, numbered from 1 in order of time. It holds the first pass, and
--- then the cycle that repeats: two passes of a ping-pong, or else one.
---@class arcsketch.Schedule
---@field firstTime number nothing fires before this clip time
---@field [string] any
local Schedule = Tables.class()

---@param clip arcsketch.Clip
---@param items {t: number, clip: string?}[]
---@return arcsketch.Schedule
function Schedule.new(clip, items)
  local duration, loopStart, passes = clip.duration, clip.loopStart, clip.pingPong and 2 or 1
  local cycleTime, firings, tallies = clip.period * passes, {}, {}
  local function add(index, t, pass)
    local name = items[index].clip or ""
    local tally = tallies[name] or {before = 0, inCycle = 0}
    Tables.push(firings,
      {t = t, keyTime = items[index].t, pass = pass, index = index, earlier = tally.before, tally = tally})
    tallies[name], tally.before, tally.inCycle = tally, tally.before + 1, tally.inCycle + math.min(pass, 1)
  end
  for i, item in ipairs(items) do add(i, item.t, 0) end
  if clip.period > 0 then
    -- At a turning point, a firing belongs to the pass that arrives there.
    for i = clip.pingPong and #items or 0, 1, -1 do
      local t = items[i].t
      if (t > loopStart or loopStart == 0) and t < duration then add(i, 2 * duration - t, 1) end
    end
    for i, item in ipairs(items) do
      if item.t > loopStart or (loopStart == 0 and not clip.pingPong) then add(i, item.t + cycleTime, passes) end
    end
  end
  return setmetatable({
    duration = duration, life = clip.life, passes = passes, cycleTime = cycleTime, firings = firings,
    inFirstPass = #items, inCycle = #firings - #items, firstTime = items[1] and items[1].t - INSTANT or math.huge,
  }, Schedule)
end

--- How many have fired up to and including this clip time.
---@param time number
function Schedule:countUpTo(time)
  local t, cycles = math.min(time, self.life) + INSTANT, 0
  if self.inCycle > 0 and t > self.duration then
    cycles = floor(math.min((t - self.duration) / self.cycleTime, 1e12))
    t = math.max(self.duration, t - cycles * self.cycleTime)
  end
  return cycles * self.inCycle + Tables.countUpTo(self.firings, t)
end

--- Sets the moment's clip times. Returns the index in the clip's list, and how many that launch the same clip have
--- fired before.
---@param number number
---@param at arcsketch.Moment
function Schedule:read(number, at)
  local cycles = number <= self.inFirstPass and 0 or floor((number - 1 - self.inFirstPass) / self.inCycle)
  local firing = self.firings[number - cycles * self.inCycle]
  at.time, at.t, at.pass = firing.t + cycles * self.cycleTime, firing.keyTime, firing.pass + cycles * self.passes
  return firing.index, firing.earlier + cycles * firing.tally.inCycle
end

return Schedule
