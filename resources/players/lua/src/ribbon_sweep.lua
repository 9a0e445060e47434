-- Finds when a ribbon touches a circle, by conservative advancement: a slice of time is passed over if the gap at its
-- start is wider than all that moves in it, and is halved otherwise.
local Moment = require "moment"
local Numbers = require "numbers"
local Polyline = require "polyline"
local Spine = require "spine"
local Sweep = require "sweep"

local norm, abs, min, max = Numbers.norm, math.abs, math.min, math.max
local LONGEST_SLICE = 4 -- ms, in which nothing strays far from a straight line
local SHORTEST_SLICE = 0.002 -- ms, which ends the halving at a jump
local PRECISION = 0.25 -- px
local MOST_SLICES = 25000 -- in one step
local ALLOWANCE_FOR_CURVES = 1.5

if jit then jit.off(true, true) end -- too many branches for LuaJIT's cache of traces

local RibbonSweep = {}

--- A ribbon and a circle at one instant.
---@class arcsketch.Slice
---@field time number
---@field size number
---@field gap number between their edges
---@field centre arcsketch.Waypoint
---@field nearest arcsketch.Waypoint
---@field spine arcsketch.Polyline

---@return arcsketch.Slice
local function newSlice()
  return {
    time = 0, size = 0, gap = 0, centre = Polyline.newPoint(), nearest = Polyline.newPoint(), spine = Polyline.new(),
  }
end

local current, coming, sliceAt, candidate = newSlice(), newSlice(), Moment.new(), Polyline.newPoint()

---@param a arcsketch.Waypoint
---@param b arcsketch.Waypoint
local function distanceBetween(a, b) return norm(norm(a.x - b.x, a.y - b.y), a.z - b.z) end

--- The fraction of a piece at which its edge comes nearest. Where it widens, that is past the perpendicular's foot.
---@param slice arcsketch.Slice
---@param trail arcsketch.Trail
---@param a arcsketch.Waypoint
---@param b arcsketch.Waypoint
local function approach(slice, trail, a, b)
  local x, y, dx, dy, dz = a.x - slice.centre.x, a.y - slice.centre.y, b.x - a.x, b.y - a.y, b.z - a.z
  local grown = (trail.width - trail.endWidth) * (b.along - a.along) / 2 * slice.size
  local spanSquared = dx * dx + dy * dy + dz * dz
  if spanSquared <= grown * grown then return grown > 0 and 1 or 0 end
  local foot = -(x * dx + y * dy + a.z * dz) / spanSquared
  local asideSquared = max(x * x + y * y + a.z * a.z - foot * foot * spanSquared, 0)
  return Numbers.clamp(foot + grown * math.sqrt(asideSquared / spanSquared / (spanSquared - grown * grown)), 0, 1)
end

---@param slice arcsketch.Slice
---@param flight arcsketch.Flight
---@param circle arcsketch.Circle
---@param time number
local function take(slice, flight, circle, time)
  local spine, trail = slice.spine, flight.clip.trail
  slice.time, slice.gap = time, math.huge
  slice.centre.x, slice.centre.y = Sweep.centreAt(circle, time, 1)
  slice.size = flight.clip:lookAt(flight:fold(sliceAt, min(time, flight.finish)).t) * flight.size
  Spine.read(spine, flight, time)
  if spine.count == 1 then spine:addCopy(spine[1]) end -- at its launch it is a dot
  for i = 2, spine.count do
    local a, b = spine[i - 1], spine[i]
    if not b.followsJump then
      Polyline.between(candidate, a, b, approach(slice, trail, a, b))
      local radius = Numbers.mix(trail.endWidth, trail.width, candidate.along) / 2 * slice.size
      local gap = distanceBetween(candidate, slice.centre) - radius - circle.radius
      if gap < slice.gap then slice.gap, slice.nearest, candidate = gap, candidate, slice.nearest end
    end
  end
end

--- About the most by which the gap can close from one slice to a later one.
---@param flight arcsketch.Flight
---@param slice arcsketch.Slice
---@param later arcsketch.Slice
local function closing(flight, slice, later)
  local trail, a, b = flight.clip.trail, slice.spine, later.spine
  if a.count == 0 or b.count == 0 then return a.count == b.count and 0 or math.huge end
  -- A trail only gains at its head, but all of a beam can move.
  local moved = distanceBetween(a:last(), b:last())
  for i = 1, trail.beam and b.count or 0 do moved = max(moved, distanceBetween(a[min(i, a.count)], b[i])) end
  local aged = trail.beam and moved / max(b:last().distance, PRECISION) or (later.time - slice.time) / flight:tailTime()
  local widened = max(trail.width, trail.endWidth) * abs(later.size - slice.size)
    + abs(trail.endWidth - trail.width) * later.size * min(aged, 1)
  return ALLOWANCE_FOR_CURVES * (moved + widened / 2) + distanceBetween(slice.centre, later.centre)
end

--- When and where its ribbon first touches the circle, if it does.
---@param flight arcsketch.Flight
---@param circle arcsketch.Circle
---@return number?, arcsketch.Waypoint?
function RibbonSweep.touch(flight, circle)
  if not (flight.clip.trail and flight.clip.trail.hits) then return nil end
  local first, last = max(circle.since, flight:harmlessUntil()), min(circle.till, flight.finish + flight:tailTime())
  if first > last + Numbers.INSTANT then return nil end
  local longest = max(LONGEST_SLICE, (last - first) / MOST_SLICES)
  local length = longest
  take(current, flight, circle, first)
  while current.gap > 0 or current.size == 0 do
    if current.time >= last then return nil end
    take(coming, flight, circle, min(current.time + length, last))
    local closes = closing(flight, current, coming)
    if closes >= current.gap and closes > PRECISION and length > SHORTEST_SLICE * longest / LONGEST_SLICE then
      length = length / 2
    else
      current, coming, length = coming, current, min(2 * length, longest)
    end
  end
  return current.time, Polyline.between(Polyline.newPoint(), current.nearest, current.nearest, 0)
end

return RibbonSweep
