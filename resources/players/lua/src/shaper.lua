-- Gives a spine its width, colour, strands and motes, one unbroken run at a time.
local Art = require "art"
local Numbers = require "numbers"
local Polyline = require "polyline"
local Spine = require "spine"

local clamp, mix, scramble, min, max = Numbers.clamp, Numbers.mix, Numbers.scramble, math.min, math.max
local MOST_PIECES = 512 -- of a jagged or woven strand, and the most motes on one
local TWIST_SHARE = 1 / 3 -- of the motes' speed, at which the twists move, so that motes ride the strands
local MOTE_NUMBERS = 840 -- a multiple of any count of strands
local OCTAVES = {
  {length = 1, weight = 0.13}, {length = 3, weight = 0.26}, {length = 7, weight = 0.42}, {length = 19, weight = 0.5},
}

local Shaper = {}

local spine, bodyPose = Polyline.new(), {}
local run = {
  first = 1, last = 1, length = 0, -- its points in the spine, and its px
  age = 0, flown = 0, -- the body's, and how far the motes have gone
  kink = 0, flash = 0, -- the px between the corners of lightning, and the seed of this moment's
}

--- The place on the screen at a distance from the run's tail, and its `along`.
---@param distance number
local function follow(distance)
  distance = spine[run.first].distance + clamp(distance, 0, run.length)
  local low, high = run.first + 1, run.last
  while low < high do
    local middle = math.floor((low + high) / 2)
    if spine[middle].distance <= distance then low = middle + 1 else high = middle end
  end
  local a, b = spine[low - 1], spine[low]
  local fraction = b.distance > a.distance and (distance - a.distance) / (b.distance - a.distance) or 0
  return mix(a.x, b.x, fraction), mix(a.y - a.z, b.y - b.z, fraction), mix(a.along, b.along, fraction)
end

--- 0 at both ends, and 1 from `reach` px inside them.
---@param distance number
---@param reach number
local function freedom(distance, reach) return clamp(min(distance, run.length - distance) / reach, 0, 1) end

--- From -1 to 1.
---@param seed number
---@param index integer
local function noise(seed, index) return scramble(seed + index * 1021) / (Numbers.SCRAMBLE_PRIME - 1) * 2 - 1 end

---@param strand number
---@param distance number
local function valueNoise(strand, distance)
  local sum = 0
  for i, octave in ipairs(OCTAVES) do
    local seed, place = scramble(run.flash + 4 * strand + i - 1), distance / run.kink / octave.length
    local index = math.floor(place)
    sum = sum + octave.weight * mix(noise(seed, index), noise(seed, index + 1), place - index)
  end
  return clamp(sum, -1, 1)
end

--- Returns x, y, its `along`, its nearness, and the way that it runs. The nearness is 1 where the strand passes over
--- the others, and 0 where it passes under.
---@param trail arcsketch.Trail
---@param strand number from 0
---@param distance number
local function onStrand(trail, strand, distance)
  -- The direction is that of a chord, so that a strand swings round a corner of the spine instead of leaping.
  local reach = max(trail.jag, trail.weave, run.length / MOST_PIECES)
  local behindX, behindY = follow(distance - reach)
  local beyondX, beyondY = follow(distance + reach)
  local chord, aheadX, aheadY = Numbers.norm(beyondX - behindX, beyondY - behindY), 1, 0
  if chord > 0 then aheadX, aheadY = (beyondX - behindX) / chord, (beyondY - behindY) / chord end

  local aside = trail.jag > 0 and trail.jag * valueNoise(strand, distance) * freedom(distance, 8 * run.kink) or 0
  local nearness = strand > 0 and 0 or 1 -- without a weave, thin arcs round one bolt
  if trail.weave > 0 then
    local phase = 360 * (((distance - TWIST_SHARE * run.flown) / trail.weaveLength + strand / trail.strands) % 1)
    aside = aside + trail.weave * Numbers.sin(90 * freedom(distance, trail.weaveLength / 2)) * Numbers.sin(phase)
    nearness = (1 + Numbers.cos(phase)) / 2
  end
  local x, y, along = follow(distance)
  return x - aheadY * aside, y + aheadX * aside, along, nearness, aheadX, aheadY
end

---@param trail arcsketch.Trail
---@param along number
local function colourAt(trail, along)
  return mix(trail.endR, trail.r, along) * bodyPose.r, mix(trail.endG, trail.g, along) * bodyPose.g,
    mix(trail.endB, trail.b, along) * bodyPose.b, mix(trail.endA, trail.a, along) * bodyPose.alpha
end

---@param ribbons arcsketch.Ribbons
---@param trail arcsketch.Trail
---@param x number
---@param y number
---@param along number
---@param nearness number
local function addPoint(ribbons, trail, x, y, along, nearness)
  local r, g, b, alpha = colourAt(trail, along)
  local radius = mix(trail.endWidth, trail.width, along) * bodyPose.size * mix(0.55, 1, nearness) / 2
  ribbons:addPoint(x, y, radius, r, g, b, alpha * mix(0.4, 1, nearness))
end

---@param ribbons arcsketch.Ribbons
---@param trail arcsketch.Trail
local function addStrands(ribbons, trail)
  local strays = (trail.jag > 0 or trail.weave > 0) and run.length > 0
  local finest = min(trail.jag > 0 and run.kink or math.huge, trail.weave > 0 and trail.weaveLength / 24 or math.huge)
  local piece = max(finest, run.length / MOST_PIECES)
  for strand = 0, strays and trail.strands - 1 or 0 do
    local first = ribbons.pointCount + 1
    if strays then
      for i = 0, math.huge do
        local x, y, along, nearness = onStrand(trail, strand, min(i * piece, run.length))
        addPoint(ribbons, trail, x, y, along, nearness)
        if i * piece >= run.length then break end
      end
    else
      for i = run.first, run.last do
        addPoint(ribbons, trail, spine[i].x, spine[i].y - spine[i].z, spine[i].along, 1)
      end
    end
    ribbons:addStrip(first, trail.additive)
    if trail.core > 0 then ribbons:addCore(trail.core) end
  end
end

---@param ribbons arcsketch.Ribbons
---@param flight arcsketch.Flight
---@param trail arcsketch.Trail
local function addMotes(ribbons, flight, trail)
  local spacing, art = max(trail.moteSpacing, run.length / MOST_PIECES), flight.clip.art
  local passed, way = math.floor(run.flown / spacing), trail.flow < 0 and -1 or 1
  local heat = min(2 * trail.core, 1) -- whitens the motes, which a white core would otherwise hide
  for i = 0, MOST_PIECES do
    local distance = run.flown + (i - passed) * spacing
    if distance > run.length then return end
    local number = (i - passed) % MOTE_NUMBERS -- each keeps it as it flows, and so its strand and its frame
    local x, y, along, nearness, aheadX, aheadY = onStrand(trail, number % trail.strands, distance)
    local r, g, b, alpha = colourAt(trail, along)
    local pose = ribbons:addMote(flight.clip, Art.frameAt(art.shown, run.age, number), art:flips(flight))
    pose.x, pose.y, pose.angle = x, y, Numbers.direction(aheadX * way, aheadY * way)
    pose.size, pose.alpha = bodyPose.size * trail.moteSize * mix(0.6, 1, nearness), alpha * freedom(distance, spacing)
    pose.r, pose.g, pose.b = mix(r, 1, heat), mix(g, 1, heat), mix(b, 1, heat)
  end
end

---@param ribbons arcsketch.Ribbons
---@param flight arcsketch.Flight
function Shaper.addRibbon(ribbons, flight)
  local trail, time = flight.clip.trail, flight.launch.world.time
  Spine.read(spine, flight, time)
  if spine.count < 2 then return end
  flight:sample(bodyPose, flight:latest())
  run.age = (time - flight.start) * flight.rate -- lightning flickers on while its tail catches up
  run.flown = trail.flow * run.age / 1000
  run.flash = scramble(scramble(flight.number) + math.floor((run.age + Numbers.INSTANT) / trail.jagTime % 1e9))
  run.first = 1
  for last = 1, spine.count do
    if last == spine.count or spine[last + 1].followsJump then
      run.last, run.length = last, spine[last].distance - spine[run.first].distance
      run.kink = max(0.22 * trail.jag, 0.35 * trail.width, run.length / MOST_PIECES)
      if last > run.first then addStrands(ribbons, trail) end
      if trail.moteSpacing > 0 and run.length > 0 then addMotes(ribbons, flight, trail) end
      run.first = last + 1
    end
  end
end

return Shaper
