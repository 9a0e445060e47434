local Archive = require "archive"
local Body = require "body"
local Checks = require "checks"
local Flight = require "flight"
local Hits = require "hits"
local Launch = require "launch"
local Numbers = require "numbers"
local Rows = require "rows"
local Shot = require "shot"
local Stepper = require "stepper"
local Tables = require "tables"

local push, pop, truncate = Tables.push, Tables.pop, Tables.truncate
local NO_OPTIONS = {}

---@class arcsketch.WorldOptions
---@field bodyLimit? integer of visible bodies, and again of invisible ones: 200,000 unless given
---@field stage? {left: number, top: number, right: number, bottom: number} in place of the export's

--- `time` is the world's, and x, y and z are where the body was.
---@alias arcsketch.Event {name: string, time: number, x: number, y: number, z: number, body: arcsketch.Body}

local getters = {}

--- Declares a list that is made when it is first read after a step, so that unread ones cost nothing.
---@param name string
---@param sourceOf fun(world: arcsketch.World): any[]
---@param itemOf fun(source: any, world: arcsketch.World): any nil leaves it out
local function lazyList(name, sourceOf, itemOf)
  getters[name] = function(world)
    local list = {}
    for _, source in ipairs(sourceOf(world)) do push(list, itemOf(source, world)) end
    world[name] = list
    return list
  end
end

---@param world arcsketch.World
local function forgetLists(world)
  world.bodies, world.ended, world.withRibbons, world.spawned, world.events = nil, nil, nil, nil, nil
end

---@param slot integer
---@param world arcsketch.World
local function bodyIn(slot, world) return Body.of(world.rows.flight[slot]) end

lazyList("bodies", function(world) return world.rows.live end, bodyIn)
lazyList("ended", function(world) return world.rows.ended end, bodyIn)
lazyList("withRibbons", function(world) return world.ribboned end, Body.of)
lazyList("spawned", function(world) return world.stepper.launched end, function(flight)
  return flight.clip.visible and Body.of(flight) or nil
end)
lazyList("events", function(world) return world.stepper.fired end, function(fired)
  return {name = fired.name, time = fired.start, x = fired.x, y = fired.y, z = fired.z, body = Body.of(fired.flight)}
end)

---@param world arcsketch.World
function getters.bodyCount(world) return #world.rows.live end

---@param world arcsketch.World
function getters.done(world) return #world.rows.live + #world.lingering + #world.unplayed == 0 end

--- Any number of launches.
---@class arcsketch.World
---@field library arcsketch.Library
---@field time number the sum of its steps
---@field bodies arcsketch.Body[] the live, visible ones after the last step, in launch order
---@field bodyCount integer how many those are
---@field spawned arcsketch.Body[] the visible ones launched in the last step, of which some may be dead already
---@field ended arcsketch.Body[] the visible ones that ended in it, or that the game ended just before it
---@field withRibbons arcsketch.Body[] those whose trail or beam showed during it
---@field events arcsketch.Event[] of the last step, in order
---@field done boolean whether nothing is alive or still to come
---@field dropped integer how many spawns the limit on bodies has dropped so far
---@field rows arcsketch.Rows
---@field stepper arcsketch.Stepper
---@field [string] any
local World = Tables.class(nil, getters)

---@param world arcsketch.World
local function empty(world)
  world.rows, world.stepper, world.launchCounts, world.spareLaunches = Rows.new(world), Stepper.new(world), {}, {}
  world.restored = {} -- the launches of the last restore by id, for the shots that the game still holds
  world.moved = {} -- the launches whose targets move in the next step
  world.ribboned = {} -- the flights whose ribbon showed in the last step
  -- A flight is in one of these three lists, unless it is a simple bullet that is alive. That has only its row.
  world.unplayed = {} -- launched since the last step
  world.lingering = {} -- those whose clip `lingers`, until they have no ribbon and no active children
  world.retired = {} -- until the next step
  forgetLists(world)
  return world
end

---@param library arcsketch.Library
---@param options? arcsketch.WorldOptions
---@return arcsketch.World
function World.new(library, options)
  options = options or NO_OPTIONS
  return empty(setmetatable({
    library = library, bodyLimit = options.bodyLimit or Stepper.USUAL_LIMIT, stage = options.stage or false,
    time = 0, stepStart = 0, dropped = 0, lastBodyId = 0, lastShotId = 0, invisibleCount = 0,
    usedFlights = {}, spareFlights = {}, -- before and after their reset
  }, World))
end

--- It serves later launches. Earlier ones play on with theirs.
---@param library arcsketch.Library
function World:setLibrary(library) self.library = library end

--- It shows after the next step, which includes this moment. With no aim, it flies as drawn.
---@param name string
---@param aim? arcsketch.Aim
---@param options? arcsketch.LaunchOptions
function World:launch(name, aim, options)
  options = options or NO_OPTIONS
  if aim and not options.againstTarget then
    Checks.point("an aim's caster", aim.caster)
    Checks.point("an aim's target", aim.target)
  end
  local clip, count = self.library:clip(name), self.launchCounts[name] or 0
  local launch = pop(self.spareLaunches) or Launch.new(self)
  local flight = launch:begin(clip, aim, options)
  self.lastShotId, self.launchCounts[name] = self.lastShotId + 1, count + 1
  launch.id, flight.number = self.lastShotId, options.number or count
  push(self.unplayed, flight)
  return Shot.new(launch)
end

--- Takes back all that was over by the last step, to use it again.
---@param world arcsketch.World
local function release(world)
  for _, slot in ipairs(world.rows.ended) do world.rows.flight[slot].listed = Flight.UNLISTED end
  world.rows:release()
  for _, flight in ipairs(world.retired) do
    local launch = flight.launch
    if flight.body then flight.body:detach() end
    push(world.usedFlights, flight)
    if launch.flightCount == 0 and launch.id ~= 0 then
      if world.restored[launch.id] then world.restored[launch.id] = nil end
      launch.id = 0
      push(world.spareLaunches, launch)
    end
  end
  truncate(world.retired, 0)
end

---@param world arcsketch.World
local function listLaunched(world)
  for _, flight in ipairs(world.stepper.launched) do
    world.lastBodyId = world.lastBodyId + 1
    flight.id = world.lastBodyId
    if flight.newParent then flight.parentId, flight.newParent = flight.newParent.id, nil end
    if flight.clip.visible then world.rows:add(flight, world.rows.live) end
    if flight.clip.lingers then push(world.lingering, flight) end
  end
end

---@param world arcsketch.World
---@param flight arcsketch.Flight
local function retire(world, flight)
  local launch = flight.launch
  launch.flightCount = launch.flightCount - 1
  if launch.first == flight then launch.first = false end
  push(world.retired, flight)
end

---@param world arcsketch.World
local function listEnded(world)
  for _, slot in ipairs(world.rows.ended) do
    local flight = world.rows.flight[slot]
    flight.listed = Flight.LISTED_ENDED
    if not flight.clip.lingers then retire(world, flight) end
  end
  local lingering, kept = world.lingering, 0
  world.invisibleCount = 0
  truncate(world.ribboned, 0)
  for _, flight in ipairs(lingering) do
    if flight.clip.trail then push(world.ribboned, flight) end
    if not flight.clip.visible and flight:endedBy(world.time) then
      flight.listed = flight.listed == Flight.LISTED_ALIVE and Flight.LISTED_ENDED or Flight.UNLISTED
    elseif not flight.clip.visible then
      world.invisibleCount = world.invisibleCount + 1
    end
    if flight.children[1] or not flight:isGoneBy(world.time) then
      kept = kept + 1
      lingering[kept] = flight
    else
      retire(world, flight)
    end
  end
  truncate(lingering, kept)
end

--- A step that is negative or not finite counts as 0.
---@param dt number
function World:step(dt)
  forgetLists(self)
  release(self)
  self.stepStart, self.time = self.time, self.time + Numbers.usableStep(dt)
  for _, launch in ipairs(self.moved) do
    launch.moves = false
    launch:extendRoutes(self.stepStart, launch.nextX, launch.nextY)
  end
  truncate(self.moved, 0)
  self.stepper:step()
  listLaunched(self)
  self.rows:sift()
  listEnded(self)
end

--- Makes a list hold what `bodies` does, with no garbage.
---@param list arcsketch.Body[]
function World:listBodies(list)
  for i, slot in ipairs(self.rows.live) do list[i] = bodyIn(slot, self) end
  truncate(list, #self.rows.live)
end

--- All that it still holds.
---@return arcsketch.Flight[]
function World:flights()
  local flights = {}
  for _, slot in ipairs(self.rows.live) do
    if not self.rows.clip[slot].lingers then push(flights, self.rows.flight[slot]) end
  end
  for _, list in ipairs {self.lingering, self.retired, self.unplayed} do
    for _, flight in ipairs(list) do push(flights, flight) end
  end
  return flights
end

--- Searches for a body, visible or not. It lacks one that ended before the last step and has no children to play.
---@param id integer
---@return arcsketch.Body?
function World:body(id)
  for _, flight in ipairs(self:flights()) do
    if flight.id == id and id > 0 then return Body.of(flight) end
  end
end

--- Searches for a shot. It lacks one that was done before the last step.
---@param id integer
---@return arcsketch.Shot?
function World:shot(id)
  for _, flight in ipairs(self:flights()) do
    if flight.launch.id == id then return Shot.new(flight.launch) end
  end
end

--- Fills `ribbons` with those that show now, and returns it.
---@param ribbons arcsketch.Ribbons
function World:ribbons(ribbons) return ribbons:fill(self.ribboned) end

--- The bodies that touched the circle in the last step, the earliest first, but none that the game has ended.
---@param x number
---@param y number
---@param radius number
---@param options? arcsketch.HitOptions
function World:hits(x, y, radius, options)
  options = options or NO_OPTIONS
  Checks.place("hits", x, y)
  if type(radius) ~= "number" then error("hits takes a radius after x and y", 2) end
  if options.from then Checks.point("the option from", options.from) end
  return Hits.find(self, x, y, radius, options)
end

--- Ends every body, or every body of one team.
---@param team? number
function World:clear(team)
  for _, flight in ipairs(self:flights()) do
    if not team or team == flight.launch.team then flight:stop(false) end
  end
end

--- Plain data. To write its numbers as text, keep all 17 digits.
function World:save() return Archive.save(self) end

--- Goes on exactly as the saved world would have, given the same export. Shots that the game holds stay good, but its
--- bodies have ended: find them again by their ids. A state that does not fit is an error, and changes nothing.
---@param state arcsketch.WorldState
function World:restore(state)
  local objection = Archive.objection(state, self.library)
  if objection then error("the state cannot be restored: " .. objection, 2) end
  for _, flight in ipairs(self:flights()) do
    if flight.body then flight.body:detach() end
    flight.launch.id = 0
  end
  Archive.read(state, empty(self))
end

return World
