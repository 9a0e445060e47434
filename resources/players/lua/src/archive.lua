-- Saves a world as flat lists of finite numbers and of clip names. One walk serves both ways: a tape takes each value,
-- and returns it if it is writing, or the saved one if it is reading.
local Flight = require "flight"
local Launch = require "launch"
local Polyline = require "polyline"
local Steering = require "steering"
local Tables = require "tables"

---@alias arcsketch.WorldState {names: string[], numbers: number[]}

local Archive = {}

local ENDLESS = 1e300 -- stands for math.huge, which JSON lacks

---@param text string
local function wordsOf(text)
  local words = {}
  for word in text:gmatch("%S+") do Tables.push(words, word) end
  return words
end

local WORLD_FIELDS = wordsOf "stepStart time lastBodyId lastShotId dropped invisibleCount"
local LAUNCH_FIELDS = wordsOf "id team targetRadius flightCount left top right bottom moves nextX nextY lookBack"
local FLIGHT_FIELDS = wordsOf [[casterX casterY targetX targetY bend side mirrored reach lineX lineY lineAngle
  lineLength kx ky heightScale slowness xx xy yx yy start finish killedAt played rate size r g b launchHeight number id
  parentId isActor stopped follows hit listed routeX routeY homed homedX homedY lagX lagY carrierX carrierY
  carrierAngle turnsWith touched]]
local POINT_FIELDS = wordsOf "t x y z followsJump"
local COURSE_FIELDS = wordsOf "ticks steeredTicks tickEnd checked"
local LEG_FIELDS = wordsOf "t x y headX headY speed"

--- In whole numbers, so that all machines agree.
---@param numbers number[]
---@param count integer
local function checksumOf(numbers, count)
  local sum = count
  for i = 1, count do sum = (sum * 31 + math.floor(math.fmod(math.abs(numbers[i]), 1e6) * 1000)) % 2147483647 end
  return sum
end

--- A list with no item twice, which knows their indices.
---@return {items: any[], indices: table<any, integer>}
local function newRoster() return {items = {}, indices = {}} end

---@param roster {items: any[], indices: table<any, integer>}
---@param item any
local function enrol(roster, item)
  if roster.indices[item] then return end
  Tables.push(roster.items, item)
  roster.indices[item] = #roster.items
end

---@class arcsketch.Tape
---@field numbers number[]
---@field reads boolean
---@field count integer passed so far
local Tape = Tables.class()

---@param value? number not needed for reading
---@return any
function Tape:number(value)
  self.count = self.count + 1
  if not self.reads then self.numbers[self.count] = value == 0 and 0 or math.min(value or 0, ENDLESS) end
  local saved = self.numbers[self.count]
  if saved == ENDLESS then return math.huge end
  return saved == math.floor(saved) and math.floor(saved) or saved -- Lua 5.3 on prints an id of 1.0 otherwise than 1
end

---@param value any
function Tape:flag(value) return self:number(value and 1 or 0) ~= 0 end

---@param record table
---@param fields string[]
function Tape:fields(record, fields)
  for _, field in ipairs(fields) do
    local value = record[field]
    if type(value) == "boolean" then value = self:flag(value) else value = self:number(value) end
    if self.reads then record[field] = value end
  end
end

---@param points arcsketch.Polyline
function Tape:points(points)
  for i = 1, self:number(points.count) do
    self:fields(self.reads and points:add(0, 0, 0, 0) or points[i], POINT_FIELDS)
  end
end

---@param launch arcsketch.Launch
function Tape:launch(launch)
  self:fields(launch, LAUNCH_FIELDS)
  for _, route in ipairs {launch.own, launch.root} do
    self:fields(route, {"x", "y"})
    self:points(route)
  end
end

---@param flight arcsketch.Flight
function Tape:flight(flight)
  local launch = flight.launch
  self:fields(flight, FLIGHT_FIELDS)
  if self:flag(flight.route) then flight.route = self:flag(flight.route == launch.own) and launch.own or launch.root end
  if self:flag(launch.first == flight) then launch.first = flight end
  if self:flag(flight.touchedRibbon) then
    flight.touchedRibbon = flight.touchedRibbon or Polyline.newPoint()
    self:fields(flight.touchedRibbon, POINT_FIELDS)
  end
  if self:flag(flight.traced and flight.traced.count > 0) then
    flight.traced = flight.traced or Polyline.new()
    self:points(flight.traced)
  end
  if not self:flag(flight.course) then return end
  local course = flight.course or Steering.newCourse(0)
  flight.course = course
  self:fields(course, COURSE_FIELDS)
  for i = 1, self:number(#course.legs) do
    course.legs[i] = course.legs[i] or Steering.newLeg()
    self:fields(course.legs[i], LEG_FIELDS)
  end
end

--- Who carries and who plays whom, and the world's lists, as indices.
---@param roster {items: arcsketch.Flight[], indices: table<any, integer>}
---@param world arcsketch.World
function Tape:family(roster, world)
  local flights, indices = roster.items, roster.indices
  local function links(list)
    for i = 1, self:number(#list) do list[i] = flights[self:number(indices[list[i]])] end
  end
  for _, flight in ipairs(flights) do
    links(flight.children)
    flight.carrier = flights[self:number(indices[flight.carrier] or 0)] or false
  end
  for _, list in ipairs {world.stepper.roots, world.unplayed, world.lingering, world.retired, world.ribboned} do
    links(list)
  end
end

---@param world arcsketch.World
---@return arcsketch.WorldState
function Archive.save(world)
  local all, counted = world:flights(), {}
  local flights, launches, names = newRoster(), newRoster(), newRoster()
  for name in pairs(world.launchCounts) do Tables.push(counted, world.library.clips[name] and name) end
  table.sort(counted)
  for _, name in ipairs(counted) do enrol(names, name) end
  for i, flight in ipairs(all) do flight.order = i end
  table.sort(all, function(a, b) return a.id < b.id or (a.id == b.id and a.order < b.order) end)
  for _, flight in ipairs(all) do
    enrol(flights, flight)
    enrol(launches, flight.launch)
    enrol(names, flight.clip.name)
  end

  local tape = setmetatable({numbers = {}, reads = false, count = 0}, Tape)
  tape:fields(world, WORLD_FIELDS)
  for _, name in ipairs(names.items) do tape:number(world.launchCounts[name] or 0) end
  tape:number(#launches.items)
  for _, launch in ipairs(launches.items) do tape:launch(launch) end
  tape:number(#all)
  for _, flight in ipairs(all) do
    tape:number(names.indices[flight.clip.name])
    tape:number(launches.indices[flight.launch])
    tape:flight(flight)
  end
  tape:family(flights, world)
  tape:number(checksumOf(tape.numbers, tape.count))
  return {names = names.items, numbers = tape.numbers}
end

--- Why a state cannot be restored, if it cannot.
---@param state any
---@param library arcsketch.Library
---@return string?
function Archive.objection(state, library)
  local damaged, numbers = "it is damaged", type(state) == "table" and state.numbers
  if type(numbers) ~= "table" or type(state.names) ~= "table" then return damaged end
  for i = 1, #numbers do
    if type(numbers[i]) ~= "number" or numbers[i] - numbers[i] ~= 0 then return damaged end -- unless it is finite
  end
  if numbers[#numbers] ~= checksumOf(numbers, #numbers - 1) then return damaged end
  for _, name in ipairs(state.names) do
    if not library.clips[name] then return 'there is no clip "' .. tostring(name) .. '"' end
  end
end

--- Into a world that has been emptied.
---@param state arcsketch.WorldState
---@param world arcsketch.World
function Archive.read(state, world)
  local tape = setmetatable({numbers = state.numbers, reads = true, count = 0}, Tape)
  local launches, flights = {}, newRoster()
  tape:fields(world, WORLD_FIELDS)
  for _, name in ipairs(state.names) do world.launchCounts[name] = tape:number() end
  for i = 1, tape:number() do
    local launch = Launch.new(world)
    tape:launch(launch)
    launches[i], world.restored[launch.id] = launch, launch
    if launch.moves then Tables.push(world.moved, launch) end
  end
  for _ = 1, tape:number() do
    local flight = Flight.new()
    flight.clip = world.library:clip(state.names[tape:number()])
    flight.launch = launches[tape:number()]
    tape:flight(flight)
    enrol(flights, flight)
  end
  tape:family(flights, world)
  for _, flight in ipairs(flights.items) do
    if flight.id > 0 and flight.clip.visible and flight.listed ~= Flight.UNLISTED then
      world.rows:add(flight, flight.listed == Flight.LISTED_ALIVE and world.rows.live or world.rows.ended)
    end
  end
end

return Archive
