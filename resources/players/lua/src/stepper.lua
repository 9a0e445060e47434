local Flight = require "flight"
local Moment = require "moment"
local Numbers = require "numbers"
local Spawner = require "spawner"
local Spine = require "spine"
local Steering = require "steering"
local Tables = require "tables"

local INSTANT, push, launchChild = Numbers.INSTANT, Tables.push, Spawner.launchChild
local MOST_EVENTS = 1000000 -- in one step

--- Plays a world's flights up to its time: fires their events and launches their children. It walks only those that
--- are active. The pose of any other depends on the time alone.
---@class arcsketch.Stepper
---@field world arcsketch.World
---@field roots arcsketch.Flight[] the active ones that have no parent to play them
---@field launched arcsketch.Flight[] by the last step, in order
---@field fired table[] its events
---@field private allFired table[]
---@field private room table<boolean, number> how many more that outlive the step may be launched, visible and not
---@field private launchesLeft number and how many in all
local Stepper = Tables.class()

Stepper.USUAL_LIMIT = 200000

local firedAt = Moment.new()

---@param flight arcsketch.Flight
local function needsSteps(flight) return flight.clip.needsSteps or flight.carrier or flight.isActor end

---@param world arcsketch.World
---@return arcsketch.Stepper
function Stepper.new(world)
  return setmetatable({
    world = world, roots = {}, launched = {}, fired = {}, allFired = {}, room = {}, launchesLeft = 0,
  }, Stepper)
end

function Stepper:step()
  local unplayed = self.world.unplayed
  Tables.truncate(self.launched, 0)
  Tables.truncate(self.fired, 0)
  self:measureRoom()
  self:playAll(self.roots)
  for _, flight in ipairs(unplayed) do
    push(self.launched, flight)
    if needsSteps(flight) and self:play(flight) then push(self.roots, flight) end
  end
  Tables.truncate(unplayed, 0)
  Tables.sortByStart(self.launched)
  Tables.sortByStart(self.fired)
end

---@private
function Stepper:measureRoom()
  local world, room, maySpawn = self.world, self.room, #self.roots > 0
  local limit, rows, time = world.bodyLimit, world.rows, world.time
  room[true], room[false] = limit - #rows.live, limit - world.invisibleCount
  for _, flight in ipairs(world.unplayed) do
    room[flight.clip.visible] = room[flight.clip.visible] - 1
    maySpawn = maySpawn or flight.clip.lingers
  end
  if maySpawn and room[true] < math.ceil(limit / 2) then -- only then is it worth counting those that make way
    for _, slot in ipairs(rows.live) do
      if time > rows.finish[slot] + INSTANT then room[true] = room[true] + 1 end
    end
  end
  self.launchesLeft = 2 * limit + Stepper.USUAL_LIMIT -- a long step holds many that are over by its end
end

--- Leaves only those that are still active in the list.
---@private
---@param flights arcsketch.Flight[]
function Stepper:playAll(flights)
  local kept = 0
  for i = 1, #flights do
    if self:play(flights[i]) then
      kept = kept + 1
      flights[kept] = flights[i]
    end
  end
  Tables.truncate(flights, kept)
end

--- Plays a flight and its descendants, and returns whether it is still active.
---@private
---@param flight arcsketch.Flight
---@return boolean
function Stepper:play(flight)
  local clip, world, playedBefore = flight.clip, self.world, flight.played
  local time = world.time
  if flight.carrier then flight:endAt(flight.carrier.finish) end
  if not flight:endedBy(flight.start) then -- unless it was removed before its first step
    local homingEnd = flight:homingEnd()
    if flight:isHoming() and not flight.homed and time >= homingEnd and not flight:endedBy(homingEnd) then
      flight:finishHoming()
    end
    if clip.seeks then Steering.steer(flight) end
    flight.played = math.max(playedBefore, flight:clipTime(flight:latest()))
  end
  world.rows:writeEnd(flight)
  if clip.trail then Spine.trace(flight) end
  if flight.played >= clip.eventSchedule.firstTime then self:fireEvents(flight, playedBefore) end

  if flight.children[1] then self:playAll(flight.children) end
  flight.launch.lookBack = math.max(flight.launch.lookBack, clip.longestLag * flight.slowness)
  if flight.played >= clip.spawnSchedule.firstTime then self:fireSpawns(flight, playedBefore) end
  if clip.onHit and flight.hit == Flight.FRESH_HIT and flight.finish <= time + INSTANT then
    flight.hit = Flight.TAKEN_HIT
    if self:hasRoom(clip.onHit.visible) then
      self:adopt(flight, Spawner.launchOnHit(flight, clip.onHit, flight.finish, false))
    else
      world.dropped = world.dropped + 1
    end
  end

  return flight.children[1] ~= nil or not flight:isGoneBy(time)
end

---@private
---@param flight arcsketch.Flight
---@param playedBefore number
function Stepper:fireEvents(flight, playedBefore)
  local schedule, at = flight.clip.eventSchedule, firedAt
  local before = schedule:countUpTo(playedBefore)
  for number = before + 1, math.min(schedule:countUpTo(flight.played), before + MOST_EVENTS - #self.fired) do
    local event, index = Tables.extend(self.fired, self.allFired), schedule:read(number, at)
    flight:place(at)
    event.name, event.flight = flight.clip.data.events[index].name, flight
    event.start, event.x, event.y, event.z = at.now, at.x, at.y - at.z, at.z
  end
end

---@private
---@param flight arcsketch.Flight
---@param playedBefore number
function Stepper:fireSpawns(flight, playedBefore)
  local clip, schedule = flight.clip, flight.clip.spawnSchedule
  local isStill = clip.standsStill and not flight.carrier
  local before, last = schedule:countUpTo(playedBefore), schedule:countUpTo(flight.played)
  -- All count as dropped until they are launched, so that billions need not be looked at one by one.
  local dropped, at, isPlaced = math.max(last - before, 0), firedAt, false
  for number = before + 1, last do
    local index, earlier = schedule:read(number, at)
    local spawn = clip.spawns[index]
    if self:hasRoom(spawn.child.visible) then
      if isPlaced then at.now = flight:timeOf(at.time) else flight:place(at) end
      local wasPlayed = self:adopt(flight, launchChild(flight, spawn, at, earlier)) -- which overwrites `at`
      dropped, isPlaced = dropped - 1, isStill and not wasPlayed
    elseif clip.spawnsVisible and self:hasRoom(true) or clip.spawnsInvisible and self:hasRoom(false) then
      self.launchesLeft = self.launchesLeft - 1
    else
      break
    end
  end
  self.world.dropped = self.world.dropped + dropped
end

---@private
---@param visible boolean
function Stepper:hasRoom(visible) return self.launchesLeft > 0 and self.room[visible] > 0 end

--- Returns whether it had to play the child.
---@private
---@param parent arcsketch.Flight
---@param child arcsketch.Flight
function Stepper:adopt(parent, child)
  child.newParent, self.launchesLeft = parent, self.launchesLeft - 1
  push(self.launched, child)
  if not child:endedBy(self.world.time) then self.room[child.clip.visible] = self.room[child.clip.visible] - 1 end
  if not needsSteps(child) then return false end
  if self:play(child) then push(parent.children, child) end
  return true
end

if jit then -- too many branches for LuaJIT's cache of traces
  jit.off(Stepper.play)
  jit.off(Stepper.playAll)
end

return Stepper
