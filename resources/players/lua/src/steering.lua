-- Flights that seek the root target.
local Flight = require "flight"
local Moment = require "moment"
local Numbers = require "numbers"
local Sweep = require "sweep"
local Tables = require "tables"

local INSTANT, ROUNDING, LONGEST_JUMP = Numbers.INSTANT, Numbers.ROUNDING, Numbers.LONGEST_JUMP
local cos, sin, norm, min, max = Numbers.cos, Numbers.sin, Numbers.norm, math.min, math.max
local TICK = 10 -- ms, at a rate of 1
local MOST_TICKS = 1000000 -- nearly three hours; a missile ends there
local MOST_SPARE_LEGS = 1000

if jit then jit.off(true, true) end -- too many branches for LuaJIT's cache of traces

local Steering = {}

---@class arcsketch.Course
---@field legs arcsketch.Leg[] the latest
---@field ticks number begun so far, on its path or off it
---@field steeredTicks number
---@field tickEnd number
---@field checked number it has not touched the root target up to this time

--- One tick of steering, which is straight.
---@class arcsketch.Leg
---@field t number
---@field x number
---@field y number
---@field headX number a unit vector
---@field headY number
---@field speed number in px a ms
local Leg = Tables.class()

---@param time number
function Leg:at(time)
  local flown = self.speed * (time - self.t)
  return self.x + self.headX * flown, self.y + self.headY * flown
end

---@param x number
---@param y number
function Leg:head(x, y) self.headX, self.headY = x / norm(x, y), y / norm(x, y) end

--- By the angle of a unit vector.
---@param x number
---@param y number
function Leg:turn(x, y) self.headX, self.headY = self.headX * x - self.headY * y, self.headX * y + self.headY * x end

---@param start number
---@return arcsketch.Course
function Steering.newCourse(start) return {legs = {}, ticks = 0, steeredTicks = 0, tickEnd = start, checked = start} end

local spareLegs = {}

---@return arcsketch.Leg
function Steering.newLeg()
  return Tables.pop(spareLegs) or setmetatable({t = 0, x = 0, y = 0, headX = 1, headY = 0, speed = 0}, Leg)
end

local offPath, rootCircle = Moment.new(), {since = 0, till = 0, fromX = 0, fromY = 0, x = 0, y = 0, radius = 0}
local legStart, legEnd = {x = 0, y = 0, z = 0, reach = 0}, {x = 0, y = 0, z = 0, reach = 0}

--- The short way, and clockwise if the target is straight behind.
---@param flight arcsketch.Flight
---@param leg arcsketch.Leg
local function turnToRoot(flight, leg)
  local rootX, rootY = flight.launch.root:at(leg.t)
  local x, y = rootX - leg.x, rootY - leg.y
  local length, most = norm(x, y), min(flight.clip.turnRate * TICK / 1000, 180)
  if length < Numbers.SHORTEST then return end
  if leg.headX * x + leg.headY * y >= cos(most) * length then return leg:head(x, y) end
  leg:turn(cos(most), leg.headX * y - leg.headY * x < -ROUNDING * length and -sin(most) or sin(most))
end

--- The way that its path next moves, from where it leaves it.
---@param flight arcsketch.Flight
local function wayOffPath(flight)
  local clip, keys = flight.clip, flight.clip.data.keys
  for i = Tables.countUpTo(keys, clip.seekStart), #keys - 1 do
    local x, y = flight:vector(keys[i + 1].x - keys[i].x, keys[i + 1].y - keys[i].y)
    if keys[i + 1].t - keys[i].t > LONGEST_JUMP and (x ~= 0 or y ~= 0) then return x, y end
  end
  local x, y = flight:vector(clip.exitX, clip.exitY)
  if x ~= 0 or y ~= 0 then return x, y end
  return flight.lineX, flight.lineY
end

--- Between two clip times, along its path and then at its exit speed.
---@param flight arcsketch.Flight
---@param since number
---@param till number
local function distanceFlown(flight, since, till)
  local clip = flight.clip
  local sum = norm(flight:vector(clip.exitX, clip.exitY)) * max(till - max(since, clip.duration), 0)
  local key = clip.keys:find(since)
  while key.next and key.t < till do
    if key.till - key.t > LONGEST_JUMP then
      sum = sum + norm(flight:vector(key.dx, key.dy)) * (min(till, key.till) - max(since, key.t))
    end
    key = key.next
  end
  return sum
end

---@param leg arcsketch.Leg
---@param launch arcsketch.Launch
local function isLeaving(leg, launch)
  return (leg.x > launch.right and leg.headX > ROUNDING) or (leg.x < launch.left and leg.headX < -ROUNDING)
    or (leg.y > launch.bottom and leg.headY > ROUNDING) or (leg.y < launch.top and leg.headY < -ROUNDING)
end

---@param flight arcsketch.Flight
---@param course arcsketch.Course
local function beginTick(flight, course)
  local clip, now, tickTime, steeringStart = flight.clip, course.tickEnd, TICK / flight.rate, flight:steeringStart()
  course.ticks = course.ticks + 1
  if now + INSTANT < steeringStart then
    course.tickEnd = min(flight.start + course.ticks * tickTime, steeringStart)
    return
  end
  course.steeredTicks = course.steeredTicks + 1
  course.tickEnd = max(steeringStart + course.steeredTicks * tickTime, now)

  local last, leg, clipTime = course.legs[#course.legs], Steering.newLeg(), flight:clipTime(now)
  if last then
    leg.headX, leg.headY, leg.x, leg.y = last.headX, last.headY, last:at(now)
  else
    flight:placeAt(offPath, now)
    leg.x, leg.y = offPath.x, offPath.y
    leg:head(wayOffPath(flight))
    leg:turn(cos(offPath.turn), sin(offPath.turn))
  end
  leg.t = now
  Tables.push(course.legs, leg)
  if clip.leavesStage and clipTime + INSTANT >= clip.duration and isLeaving(leg, flight.launch) then
    flight:endAt(now)
  end
  if clipTime + INSTANT < clip.seekEnd then turnToRoot(flight, leg) end
  leg.speed = distanceFlown(flight, clipTime, flight:clipTime(course.tickEnd)) / tickTime
end

--- When it touches the root target between two times of one tick, if it does.
---@param flight arcsketch.Flight
---@param course arcsketch.Course
---@param since number
---@param till number
local function rootTouchTime(flight, course, since, till)
  local clip, launch, circle, leg = flight.clip, flight.launch, rootCircle, course.legs[#course.legs]
  if clip.hitRadius == 0 or till < flight:harmlessUntil() then return nil end
  circle.since, circle.till, circle.radius = max(since, flight:harmlessUntil()), till, launch.targetRadius
  circle.fromX, circle.fromY = launch.root:at(circle.since)
  circle.x, circle.y = launch.root:at(till)
  if leg then -- most ticks are nowhere near
    local reach = circle.radius + clip.hitRadius * clip.largestSize * flight.size
    local startX, startY = leg:at(circle.since)
    local endX, endY = leg:at(till)
    legStart.x, legStart.y, legStart.reach = startX - circle.fromX, startY - circle.fromY, reach
    legEnd.x, legEnd.y, legEnd.reach = endX - circle.x, endY - circle.y, reach
    if not Sweep.meeting(legStart, legEnd) then return nil end
  end
  return Sweep.touchTime(flight, circle)
end

--- Keeps the last two.
---@param legs arcsketch.Leg[]
local function dropOldLegs(legs)
  local count = #legs
  if count <= 2 then return end
  for i = 1, min(count - 2, MOST_SPARE_LEGS - #spareLegs) do Tables.push(spareLegs, legs[i]) end
  legs[1], legs[2] = legs[count - 1], legs[count]
  Tables.truncate(legs, 2)
end

--- Steers it up to the world's time.
---@param flight arcsketch.Flight
function Steering.steer(flight)
  local time, course = flight.launch.world.time, flight.course or Steering.newCourse(flight.start)
  flight.course = course
  if flight.hit ~= Flight.NOT_HIT or course.checked > flight.finish then return end
  dropOldLegs(course.legs)
  repeat
    if course.checked >= course.tickEnd then
      if course.ticks >= MOST_TICKS then flight:endAt(course.tickEnd) end
      if course.tickEnd > time + INSTANT or (course.tickEnd >= flight.finish and course.ticks > 0) then return end
      beginTick(flight, course)
    end
    local known = course.tickEnd <= time + INSTANT and course.tickEnd or time
    local till = max(min(known, flight.finish), course.checked)
    local touched = rootTouchTime(flight, course, course.checked, till)
    if touched then
      flight:endAt(touched)
      flight.hit = Flight.FRESH_HIT
      return
    end
    course.checked = till
  until till < course.tickEnd
end

return Steering
