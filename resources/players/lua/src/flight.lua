local Clip = require "clip"
local Moment = require "moment"
local Numbers = require "numbers"
local Placement = require "placement"
local Tables = require "tables"

local INSTANT, ROUNDING, cos, sin, norm = Numbers.INSTANT, Numbers.ROUNDING, Numbers.cos, Numbers.sin, Numbers.norm

--- The motion of one launched body. Times are the world's, unless they are called clip times.
---@class arcsketch.Flight: arcsketch.Placement
---@field clip arcsketch.Clip
---@field launch arcsketch.Launch
---@field start number
---@field finish number the last time at which it lives; playing it may bring that nearer
---@field number number of its launch
---@field route arcsketch.Route|false its target's way, unless that stands still
---@field carrier arcsketch.Flight|false the parent that it is attached to
---@field course arcsketch.Course|false once it steers
---@field traced? arcsketch.Polyline where its trail has lately been
---@field children arcsketch.Flight[] those that steps must still play, in launch order
---@field newParent? arcsketch.Flight during the step of its launch, as the parent may have no id yet
---@field touchedRibbon arcsketch.Waypoint|false where `hits` last found it, if that was on its ribbon
---@field slot integer|false its row
---@field body arcsketch.Body|false what the game holds, once it has asked
---@field [string] any
local Flight = Tables.class(Placement)

-- What moves when the game moves the caster.
Flight.FOLLOWS_NOTHING, Flight.FOLLOWS_CASTER, Flight.FOLLOWS_CASTER_AND_TARGET = 0, 1, 2
-- A hit is fresh until its `onHit` has been launched.
Flight.NOT_HIT, Flight.FRESH_HIT, Flight.TAKEN_HIT = 0, 1, 2
-- Where the last step listed it.
Flight.LISTED_ALIVE, Flight.LISTED_ENDED, Flight.UNLISTED = 0, 1, 2

local afresh, exitAt, posedAt = Placement.new(), Moment.new(), Moment.new()

--- It has yet to be given its `clip` and `launch`.
---@return arcsketch.Flight
function Flight.new() return setmetatable({children = {}}, Flight):reset() end

--- Makes a used one as good as new, and returns it.
function Flight:reset()
  self.id, self.parentId = 0, 0
  self.killedAt = math.huge -- by an actor's `until`
  self.played = -1 -- the clip time that it has been played to
  self.rate, self.size, self.r, self.g, self.b = 1, 1, 1, 1, 1 -- its children may inherit these
  self.reach, self.bend, self.mirrored, self.launchHeight = 1, 1, false, 0
  self.isActor, self.stopped, self.course = false, false, false
  self.follows, self.hit, self.listed = Flight.FOLLOWS_NOTHING, Flight.NOT_HIT, Flight.LISTED_ALIVE
  self.route, self.routeX, self.routeY = false, 0, 0 -- and where that was at its launch
  self.homed, self.homedX, self.homedY = false, 0, 0 -- once homing is over: how far the target had moved
  self.lagX, self.lagY = 0, 0 -- what it has yet to make up of its target's leaps
  self.carrier, self.turnsWith = false, false
  self.carrierX, self.carrierY, self.carrierAngle = 0, 0, 0 -- as that was at its launch
  self.touched, self.touchedRibbon = -1, false -- when `hits` last found it
  self.slot, self.body = false, false
  if self.traced then self.traced.count = 0 end
  return self
end

--- Call it once its aim, line, start, route and traits are set.
function Flight:begin()
  self:fit(self.clip)
  self.slowness = self.slowness / self.rate
  self.finish = self:timeOf(self.clip.life)
  if self.clip.needsSteps and self.route then self.routeX, self.routeY = self.route:at(self.start) end
end

---@param clipTime number
function Flight:timeOf(clipTime) return self.start + clipTime * self.slowness end

---@param time number
function Flight:clipTime(time) return (time - self.start) / self.slowness end

function Flight:isHoming() return self.clip.homes and self.route ~= false end

function Flight:homingEnd() return self:timeOf(self.clip.duration) end

function Flight:harmlessUntil() return self:timeOf(self.clip.hitFrom) end

function Flight:steeringStart() return self:timeOf(self.clip.seekStart) end

function Flight:tailTime() return self.clip.tailTime / self.rate end

--- The world's time, or that of its end.
function Flight:latest() return math.min(self.launch.world.time, self.finish) end

---@param time number
function Flight:endedBy(time) return time > self.finish + INSTANT end

--- Whether its ribbon is over too.
---@param time number
function Flight:isGoneBy(time) return time > self.finish + self:tailTime() + INSTANT end

---@param time number
function Flight:endAt(time) self.finish = math.min(self.finish, time) end

--- Sets the moment's times from the world's, and returns it.
---@param at arcsketch.Moment
---@param time number
function Flight:fold(at, time)
  at.now = time
  return self.clip:fold(at, math.max(0, self:clipTime(time)))
end

--- The tick of steering that it is in, if it has left its path, and the next one's index.
---@param time number
function Flight:legAt(time)
  local legs = self.course and self.course.legs
  if not legs or not legs[1] or time + INSTANT < self:steeringStart() then return nil end
  local index = math.max(Tables.countUpTo(legs, time + INSTANT), 1)
  return legs[index], index + 1
end

--- How far its target has moved by then.
---@param time number
function Flight:targetMove(time)
  if not self.route then return 0, 0 end
  local x, y = self.route:at(time)
  return x - self.routeX, y - self.routeY
end

--- Moves and turns a point as the parent has by a placed moment.
---@param at arcsketch.Moment
---@param x number
---@param y number
function Flight:carry(at, x, y)
  local c, s = cos(at.turn), sin(at.turn)
  x, y = x - self.carrierX, y - self.carrierY
  return at.outer.x + x * c - y * s, at.outer.y + x * s + y * c
end

--- Its own, unless it is aimed afresh. Then it keeps its side, or it would flip.
---@param at arcsketch.Moment
---@return arcsketch.Placement
function Flight:placementAt(at)
  if not self.clip.aimsAfresh then return self end
  afresh.casterX, afresh.casterY = self.casterX, self.casterY
  if self.carrier then afresh.casterX, afresh.casterY = self:carry(at, self.casterX, self.casterY) end
  local x, y = self:targetMove(at.now)
  afresh.targetX, afresh.targetY = self.targetX + x, self.targetY + y
  afresh.bend, afresh.side, afresh.mirrored = self.bend, self.side, self.mirrored
  afresh:lineToTarget()
  -- As the target passes over the caster, one that lands must not leap to its drawn length.
  local lands = self.clip.fit == "scale" or self.clip.fit == "stretch"
  afresh.reach = lands and afresh.lineLength == 0 and 0 or self.reach
  afresh:fit(self.clip)
  return afresh
end

---@param flight arcsketch.Flight
---@param at arcsketch.Moment
local function home(flight, at)
  local fraction = math.min(at.time / flight.clip.duration, 1)
  local movedX, movedY = flight.homedX, flight.homedY
  if fraction < 1 or not flight.homed then movedX, movedY = flight:targetMove(math.min(at.now, flight:homingEnd())) end
  at.x = at.x + movedX * fraction - flight.lagX * (1 - fraction)
  at.y = at.y + movedY * fraction - flight.lagY * (1 - fraction)
  if not flight.clip.facesTravel then return end
  local x = cos(at.angle) * flight.lineLength + movedX + flight.lagX
  local y = sin(at.angle) * flight.lineLength + movedY + flight.lagY
  if norm(x, y) >= Numbers.SHORTEST then at.angle = at.angle + Numbers.wrap180(Numbers.direction(x, y) - at.angle) end
end

--- Sets `z` and `nose` for a clip with heights.
---@param flight arcsketch.Flight
---@param at arcsketch.Moment
---@param heightScale number
---@param drawnAngle number
---@param steers boolean
local function raise(flight, at, heightScale, drawnAngle, steers)
  local clip = flight.clip
  local z, pitch, rotation = clip:heightAt(at)
  at.z = z * heightScale
  if pitch == 0 then return end
  local way, heading = drawnAngle - rotation, at.angle
  if not steers then heading = heading - flight:angleOf(clip, drawnAngle) + flight:angleOf(clip, way) end
  at.nose = Clip.noseTurn(heading, pitch, norm(flight:vector(cos(way), sin(way))), flight.heightScale)
end

--- Fills in all the rest of a moment from its clip times, and returns it.
---@param at arcsketch.Moment
---@return arcsketch.Moment
function Flight:place(at)
  local clip, carrier = self.clip, self.carrier
  at.now, at.turn, at.nose = self:timeOf(at.time), 0, 0
  if carrier then
    at.outer = carrier:placeAt(at.outer or Moment.new(), at.now)
    if self.turnsWith then at.turn = at.outer.angle + at.outer.nose - self.carrierAngle end
  end
  clip:readKey(at)
  local drawnAngle, leg, placement = at.angle, self:legAt(at.now), self:placementAt(at)
  placement:apply(clip, at)
  if leg then
    at.x, at.y = leg:at(at.now)
    if clip.facesTravel then at.angle = Numbers.direction(leg.headX, leg.headY) end
  elseif not clip.aimsAfresh then
    if self:isHoming() and clip.duration > 0 then home(self, at) end
    if carrier then at.x, at.y = self:carry(at, at.x, at.y) end
    at.angle = at.angle + at.turn
  end
  at.z = carrier and at.outer.z or self.launchHeight
  if clip.heights then raise(self, at, placement.heightScale, drawnAngle, leg ~= nil) end
  return at
end

---@param at arcsketch.Moment
---@param time number
---@return arcsketch.Moment
function Flight:placeAt(at, time) return self:place(self:fold(at, time)) end

--- Fills `pose` and returns it.
---@param pose arcsketch.Pose
---@param time number
function Flight:sample(pose, time)
  local at = self:placeAt(posedAt, time)
  local size, alpha, r, g, b = self.clip:lookAt(at.t)
  pose.x, pose.y, pose.z, pose.angle = at.x, at.y - at.z, at.z, at.angle + at.nose
  pose.size, pose.alpha, pose.r, pose.g, pose.b = size * self.size, alpha, r * self.r, g * self.g, b * self.b
  return pose
end

--- Remembers where homing left it, as the world forgets the target's way.
function Flight:finishHoming()
  self.homed, self.homedX, self.homedY = true, self:targetMove(self:homingEnd())
  self:endOffStage()
end

---@param place number
---@param step number
---@param low number
---@param high number
local function stepsToEdge(place, step, low, high)
  return math.abs(step) < ROUNDING and math.huge or ((step > 0 and high or low) - place) / step
end

--- Works out when one that flies on leaves the stage, once that can be known.
function Flight:endOffStage()
  local clip, launch = self.clip, self.launch
  if not clip.leavesStage or clip.seeks or self.carrier or (self:isHoming() and not self.homed) then return end
  clip:readKey(clip:fold(exitAt, clip.duration))
  self:apply(clip, exitAt)
  local x, y = exitAt.x, exitAt.y
  if self.homed and clip.duration > 0 then x, y = x + self.homedX, y + self.homedY end
  -- A step is a pass of a chain, and otherwise a ms.
  local stepX, stepY = self:vector(clip.chains and clip.chainX or clip.exitX, clip.chains and clip.chainY or clip.exitY)
  local steps = math.min(stepsToEdge(x, stepX, launch.left, launch.right),
    stepsToEdge(y, stepY, launch.top, launch.bottom))
  if steps == math.huge then return end
  local beyond = clip.chains and math.floor(steps + 1 + ROUNDING) * clip.period or steps
  self:endAt(self:timeOf(clip.duration + math.max(0, beyond)))
end

--- Ends it and what is attached to it, and with `kills` its volleys and actors.
---@param kills boolean
function Flight:stop(kills)
  local world = self.launch.world
  self.stopped = true
  self:endAt(world.time - 2 * INSTANT)
  world.rows:writeEnd(self)
  for _, child in ipairs(self.children) do
    if child.carrier or (kills and (not child.clip.visible or child.isActor)) then child:stop(kills) end
  end
end

--- Whether the game may still find it touching something in the last step.
function Flight:canBeHit()
  if self.stopped then return false end
  local trail = self.clip.trail
  return self.listed ~= Flight.UNLISTED or (trail and trail.hits and not self:isGoneBy(self.launch.world.stepStart))
end

return Flight
