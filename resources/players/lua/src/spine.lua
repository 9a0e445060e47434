-- The centre line of a ribbon, from the tail to the head, before any jag or weave.
local Moment = require "moment"
local Numbers = require "numbers"
local Polyline = require "polyline"
local Sweep = require "sweep"
local Tables = require "tables"

local INSTANT, norm, min = Numbers.INSTANT, Numbers.norm, math.min
local CURVED_STEP = 8 -- ms between points, where the path bends between keys
local LEAST_JUMP = 1 -- px; a ribbon is not broken for less
local MOST_TRACED = 10000 -- for one body in one step; the rest is a jump

if jit then jit.off(true, true) end -- too many branches for LuaJIT's cache of traces

local Spine = {}

local tracedAt, beamAt = Moment.new(), Moment.new()

---@param spine arcsketch.Polyline
---@param time number
---@param at arcsketch.Moment
---@param isJump boolean
local function append(spine, time, at, isJump)
  local last, point = spine:last(), spine:add(time, at.x, at.y, at.z)
  if isJump and last then
    point.followsJump = norm(at.x - last.x, at.y - last.y) + math.abs(at.z - last.z) > LEAST_JUMP
  end
end

--- Records where it has been up to the world's time, as the game can change where it goes.
---@param flight arcsketch.Flight
function Spine.trace(flight)
  local start, isBeam = flight.start, flight.clip.trail.beam
  if (isBeam and not flight.clip.seeks) or flight:endedBy(start) then return end
  local last, traced = min(flight:latest(), isBeam and flight:homingEnd() or math.huge), flight.traced or Polyline.new()
  flight.traced = traced
  if traced.count == 0 then append(traced, start, flight:placeAt(tracedAt, start), false) end
  local time, count = traced:last().t, 0
  if not isBeam then traced:forgetBefore(time - flight:tailTime()) end
  while time < last do
    local finish, isJump, isCurved = math.huge, true, false
    if count < MOST_TRACED then finish, isJump, isCurved = Sweep.stretch(flight, time) end
    if isCurved then -- curves are cut at the same times since the launch, however they are stepped through
      finish = min(finish, start + math.floor((time - start + INSTANT) / CURVED_STEP) * CURVED_STEP + CURVED_STEP)
    end
    time, count = min(math.max(finish, time + INSTANT), last), count + 1
    append(traced, time, flight:placeAt(tracedAt, time), isJump)
  end
end

--- Adds the point at `time`, which lies after the traced point `index`.
---@param spine arcsketch.Polyline
---@param traced arcsketch.Polyline
---@param index integer
---@param time number
local function addBetween(spine, traced, index, time)
  local a, b = traced[index], traced[index + 1]
  if index == 0 or index == traced.count or b.followsJump then return end
  Polyline.between(spine:add(0, 0, 0, 0), a, b, (time - a.t) / (b.t - a.t))
end

---@param spine arcsketch.Polyline
---@param traced arcsketch.Polyline
---@param since number
---@param till number
local function addTraced(spine, traced, since, till)
  local index = Tables.countUpTo(traced, since, traced.count)
  addBetween(spine, traced, index, since)
  while index < traced.count and traced[index + 1].t <= till do
    index = index + 1
    spine:addCopy(traced[index])
  end
  if spine.count > 0 and spine:last().t < till then addBetween(spine, traced, index, till) end
end

--- The time of a track's first key after `t`, and whether the way to it is a jump.
---@param track arcsketch.Track|false
---@param t number
local function keyAfter(track, t)
  if not track then return math.huge, false end
  local key = track:find(t)
  if key.t > t then return key.t, false end
  return key.till, key.till - key.t <= Numbers.LONGEST_JUMP
end

--- All of it lies as the clip is placed at `time`, so that a laser sweeps as one.
---@param spine arcsketch.Polyline
---@param flight arcsketch.Flight
---@param time number
local function addFirstPass(spine, flight, time)
  local clip, at, placement = flight.clip, tracedAt, flight:placementAt(flight:placeAt(beamAt, time))
  local level, last = clip.heights and 0 or beamAt.z, Numbers.clamp(flight:clipTime(time), 0, clip.duration)
  local t, isJump = 0, false
  while true do
    clip:readKey(clip:fold(at, t))
    placement:apply(clip, at)
    if flight.carrier and not clip.aimsAfresh then at.x, at.y = flight:carry(beamAt, at.x, at.y) end
    at.z = level + clip:heightAt(at) * placement.heightScale
    append(spine, t, at, isJump)
    if t >= last then return end
    local keyTime, placeJumps = keyAfter(clip.keys, t)
    local heightTime, heightJumps = keyAfter(clip.heights, t)
    t = min(keyTime, heightTime, last)
    isJump = (placeJumps and t == keyTime) or (heightJumps and t == heightTime)
  end
end

--- Replaces `spine`, which is left empty where no ribbon shows.
---@param spine arcsketch.Polyline
---@param flight arcsketch.Flight
---@param time number
function Spine.read(spine, flight, time)
  local isBeam, tailTime = flight.clip.trail.beam, flight:tailTime()
  spine.count = 0
  if flight:isGoneBy(time) or flight:endedBy(flight.start) then return end
  if isBeam and not flight.clip.seeks then
    addFirstPass(spine, flight, time)
  elseif flight.traced then
    addTraced(spine, flight.traced, isBeam and -math.huge or time - tailTime, min(time, flight.finish))
  end
  for i = 2, spine.count do
    local a, b = spine[i - 1], spine[i]
    b.distance = a.distance + (b.followsJump and 0 or norm(b.x - a.x, b.y - b.z - (a.y - a.z)))
  end
  for i = 1, spine.count do
    if not isBeam then
      spine[i].along = Numbers.clamp(1 - (time - spine[i].t) / tailTime, 0, 1)
    elseif spine:last().distance > 0 then
      spine[i].along = spine[i].distance / spine:last().distance
    end
  end
end

return Spine
