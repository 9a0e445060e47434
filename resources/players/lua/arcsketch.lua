-- ArcSketch player for Lua 5.1 to 5.4, LuaJIT and LÖVE. MIT licence.
-- Units: px with y down, ms, degrees clockwise from +x. A pose is any table: samples fill in its
-- x, y, angle, size, alpha, r, g and b.
--
--     local shot = arcsketch.load(require "shots"):launch("lob", {caster = caster, target = target})
--     shot:step(dt * 1000)
--     for _, body in ipairs(shot.bodies) do draw(body:sample(pose), body:frame()) end

local arcsketch = {}

local INSTANT = 1e-6 -- ms; closer times are one moment, so rounding cannot move a seam or an event across a frame
local SHORTEST = 0.01 -- px; a shorter vector has no length, and points along +x
local POSE_FIELDS = {"x", "y", "angle", "size", "alpha", "r", "g", "b"}
local floor, ceil, min, max, atan2 = math.floor, math.ceil, math.min, math.max, math.atan2 or math.atan

local function cos(degrees) return math.cos(math.rad(degrees)) end
local function sin(degrees) return math.sin(math.rad(degrees)) end
local function direction(x, y) return math.deg(atan2(y, x)) end
local function wrap180(degrees) return degrees - 360 * ceil((degrees - 180) / 360) end

-- A step that is negative or not finite counts as 0.
local function usableStep(dt) return dt > 0 and dt < math.huge and dt or 0 end

local function axis(x, y)
  local length = math.sqrt(x * x + y * y)
  if length < SHORTEST then return {length = 0, angle = 0, x = 1, y = 0} end
  return {length = length, angle = wrap180(direction(x, y)), x = x / length, y = y / length}
end

local function class()
  local methods = {}
  methods.__index = methods
  return methods
end

-- Returns the two keys around a time, and how far it is from the first to the second.
local function around(keys, t)
  local low, high = 1, #keys
  if t <= keys[low].t then return keys[low], keys[low], 0 end
  if t >= keys[high].t then return keys[high], keys[high], 0 end
  while high - low > 1 do
    local middle = floor((low + high) / 2)
    if keys[middle].t <= t then low = middle else high = middle end
  end
  return keys[low], keys[high], (t - keys[low].t) / (keys[high].t - keys[low].t)
end

-- Keeps the order of items whose times differ only by rounding.
local function sortByTime(items, field)
  if #items < 2 then return end
  local places = {}
  for place, item in ipairs(items) do places[item] = place end
  table.sort(items, function(a, b)
    local instantA, instantB = floor(a[field] / INSTANT + 0.5), floor(b[field] / INSTANT + 0.5)
    return instantA < instantB or (instantA == instantB and places[a] < places[b])
  end)
end

local function keepOnly(items, wanted, context)
  local kept = 0
  for i = 1, #items do
    local item = items[i]
    items[i] = nil
    if wanted(item, context) then
      kept = kept + 1
      items[kept] = item
    end
  end
end

-- When a clip's events or spawns fire: those of the first pass, then those of a cycle that repeats.
local function schedule(clip, items)
  local duration, loopStart, passes = clip.duration, clip.data.loopStart, clip.pingPong and 2 or 1
  local firings = {cycleStart = #items + 1, cycleTime = clip.period * passes, passes = passes}
  local function add(item, time, pass) firings[#firings + 1] = {item = item, time = time, pass = pass} end
  for _, item in ipairs(items) do add(item, item.t, 0) end
  if clip.period <= 0 then return firings end
  -- At a turning point, a firing belongs to the pass that arrives there.
  for i = clip.pingPong and #items or 0, 1, -1 do
    local t = items[i].t
    if (t > loopStart or loopStart == 0) and t < duration then add(items[i], 2 * duration - t, 1) end
  end
  for _, item in ipairs(items) do
    if item.t > loopStart or (loopStart == 0 and not clip.pingPong) then
      add(item, item.t + firings.cycleTime, passes)
    end
  end
  return firings
end

local function cursorOn(firings) return {firings = firings, index = 1, cycles = 0} end

-- Returns the next item that is due by a clip time, with its own time and pass. It serves as a loop's iterator.
local function nextDue(cursor)
  local firings = cursor.firings
  local firing, cycles = firings[cursor.index], cursor.cycles
  if not firing or firing.time + cycles * firings.cycleTime > cursor.limit + INSTANT then return nil end
  cursor.index = cursor.index + 1
  if cursor.index > #firings then cursor.index, cursor.cycles = firings.cycleStart, cycles + 1 end
  return firing.item, firing.time + cycles * firings.cycleTime, firing.pass + cycles * firings.passes
end

local function dueBy(cursor, time)
  cursor.limit = time
  return nextDue, cursor
end

--- One clip of an export: `name`, `data`, `duration`, `life`, and `sprite` unless the game brings its own art.
local Clip = class()

local function newClip(data, sprite)
  local repeats = data.after ~= "stop" and data.after ~= "continue"
  local clip = setmetatable({
    data = data, name = data.name, sprite = sprite, duration = data.duration,
    life = data.life < 0 and math.huge or data.life,
    period = repeats and data.duration - data.loopStart or 0,
    pingPong = data.after == "pingpong", facesTravel = data.facing == "travel",
    axis = axis(data.toX - data.fromX, data.toY - data.fromY), spawnCounts = {},
  }, Clip)
  clip.events, clip.spawns = schedule(clip, data.events), schedule(clip, data.spawns)
  for _, spawn in ipairs(data.spawns) do clip.spawnCounts[spawn.clip] = (clip.spawnCounts[spawn.clip] or 0) + 1 end
  local first, last = clip:sample({}, data.loopStart), data.keys[#data.keys]
  clip.perPass = {x = last.x - first.x, y = last.y - first.y, angle = last.angle - first.angle}
  return clip
end

--- Fills `pose` with the clip as it was drawn, and returns it.
function Clip:sample(pose, time) return self:sampleIn(pose, time, self:passAt(time)) end

-- A seam belongs to the earlier pass.
function Clip:passAt(time)
  local beyond = time - self.duration - INSTANT
  return beyond > 0 and self.period > 0 and ceil(beyond / self.period) or 0
end

function Clip:sampleIn(pose, time, pass)
  local data, beyond = self.data, time - self.duration
  local backwards, into = self.pingPong and pass % 2 == 1, beyond - (pass - 1) * self.period
  local t = pass == 0 and time or backwards and self.duration - into or data.loopStart + into
  local a, b, f = around(data.keys, t)
  pose.x, pose.y, pose.angle = a.x + (b.x - a.x) * f, a.y + (b.y - a.y) * f, a.angle + (b.angle - a.angle) * f
  a, b, f = around(data.looks, t)
  pose.size, pose.alpha = a.size + (b.size - a.size) * f, a.alpha + (b.alpha - a.alpha) * f
  pose.r, pose.g, pose.b = a.r + (b.r - a.r) * f, a.g + (b.g - a.g) * f, a.b + (b.b - a.b) * f
  if backwards and self.facesTravel then
    pose.angle = pose.angle + 180
  elseif pass > 0 and data.after == "chain" then
    pose.x, pose.y = pose.x + pass * self.perPass.x, pose.y + pass * self.perPass.y
  elseif beyond > 0 and data.after == "continue" then
    pose.x, pose.y = pose.x + data.exitVx * beyond / 1000, pose.y + data.exitVy * beyond / 1000
  end
  return pose
end

-- A shot's clock also holds its target, which goes in a straight line during a step.
local function targetAt(clock, time)
  local toGo = time + INSTANT >= clock.now and 0 or min(1, (clock.now - time) / (clock.now - clock.since))
  return clock.x + (clock.oldX - clock.x) * toGo, clock.y + (clock.oldY - clock.y) * toGo
end

--- One thing in flight: its `clip`, its `side` (-1 where its path is mirrored) and its launch's `number`.
--- The field `user` is yours.
local Body = class()

-- A side of 0 lets the clip choose its own.
local function newBody(clip, clock, start, number, aim, side)
  local data, drawn, caster, target = clip.data, clip.axis, aim.caster, aim.target
  local line, k = axis(target.x - caster.x, target.y - caster.y), 1
  if data.fit == "move" or drawn.length == 0 or line.length == 0 then
    line = side < 0 and axis(data.fromX - data.toX, data.toY - data.fromY) or drawn
  else
    if side == 0 and data.upright and drawn.x * line.x < -1e-12 then side = -1 end
    if data.fit ~= "turn" then k = line.length / drawn.length end
  end
  side = side < 0 and -1 or 1
  local slowness, targetX, targetY = data.keep == "speed" and k or 1, targetAt(clock, start)
  return setmetatable({
    clip = clip, side = side, number = number, clock = clock, line = line, slowness = slowness,
    kx = k, ky = (data.fit == "scale" and k or 1) * (aim.bend or 1) * side,
    start = start, finish = start + clip.life * slowness, homingEnd = start + clip.duration * slowness,
    casterX = caster.x, casterY = caster.y, aimX = target.x, aimY = target.y, targetX = targetX, targetY = targetY,
    events = cursorOn(clip.events), spawns = cursorOn(clip.spawns), children = {}, fired = {}, isNew = true,
  }, Body)
end

function Body:age() return max(0, self.clock.now - self.start) end
function Body:alive() return self.clock.now <= self.finish + INSTANT end

--- Ends it, and what is attached to it. What else it has spawned flies on.
function Body:remove() self.finish = min(self.finish, self.clock.now - 2 * INSTANT) end

--- Fills `pose` and returns it. A homing body knows only the target's last step, so give it no `age`.
function Body:sample(pose, age)
  local time = max(0, age or self:age()) / self.slowness
  return self:sampleIn(pose, time, self.clip:passAt(time))
end

--- Which of `clip.sprite.frames` it shows, from 1.
function Body:frame() return self.clip.sprite and arcsketch.frameAt(self.clip.sprite, self:age(), self.number) or 1 end

function Body:sampleIn(pose, time, pass)
  local clip, line, kx, ky, drawn = self.clip, self.line, self.kx, self.ky, self.clip.axis
  local x, y = self.casterX, self.casterY
  if self.attachedTo then
    self.attachedTo:sample(pose, self.start + time * self.slowness - self.attachedTo.start)
    x, y = x + pose.x - self.parentX, y + pose.y - self.parentY
  end
  clip:sampleIn(pose, time, pass)
  local dx, dy = pose.x - clip.data.fromX, pose.y - clip.data.fromY
  local along, across = (dx * drawn.x + dy * drawn.y) * kx, (dy * drawn.x - dx * drawn.y) * ky
  pose.x, pose.y = x + along * line.x - across * line.y, y + along * line.y + across * line.x
  if clip.facesTravel then
    local angle = pose.angle - drawn.angle
    local mirrored = ky < 0 and -angle or angle
    local squashed = kx ~= math.abs(ky) and wrap180(direction(kx * cos(angle), ky * sin(angle)) - mirrored) or 0
    pose.angle = line.angle + mirrored + squashed
  end
  if clip.data.homing and clip.duration > 0 then self:home(pose, min(1, time / clip.duration)) end
  return pose
end

function Body:home(pose, fraction)
  local x, y = targetAt(self.clock, self.start + (self.homingEnd - self.start) * fraction)
  if fraction == 1 and self.finalX then x, y = self.finalX, self.finalY end
  x, y = x - self.targetX, y - self.targetY
  pose.x, pose.y = pose.x + x * fraction, pose.y + y * fraction
  x, y = x + self.line.length * cos(pose.angle), y + self.line.length * sin(pose.angle)
  if self.clip.facesTravel and x * x + y * y >= SHORTEST * SHORTEST then
    pose.angle = pose.angle + wrap180(direction(x, y) - pose.angle)
  end
end

function Body:spawn(spawn, clip, start, origin)
  local side, line = self.side, self.line
  local x, y = targetAt(self.clock, start)
  x, y = self.aimX + x - self.targetX - origin.x, self.aimY + y - self.targetY - origin.y
  if spawn.aim == "drawn" then
    x, y = (clip.data.toX - clip.data.fromX) * side, clip.data.toY - clip.data.fromY
  elseif spawn.aim == "heading" or x * x + y * y < SHORTEST * SHORTEST then
    x, y = cos(origin.angle) * clip.axis.length, sin(origin.angle) * clip.axis.length
  end
  local turnX, turnY, across = cos(spawn.turn), sin(spawn.turn) * side, spawn.y * side
  local caster = {x = origin.x + spawn.x * line.x - across * line.y, y = origin.y + spawn.x * line.y + across * line.x}
  local target = {x = caster.x + x * turnX - y * turnY, y = caster.y + x * turnY + y * turnX}
  local earlier = self.fired[clip.name] or 0
  self.fired[clip.name] = earlier + 1
  local number = (self.number * self.clip.spawnCounts[clip.name] + earlier) % 4294967296
  local aim = {caster = caster, target = target, bend = spawn.bend}
  local choosesSide = spawn.aim == "target" and self.clip.data.visible
  local child = newBody(clip, self.clock, start, number, aim, choosesSide and 0 or side)
  if spawn.attach then child.attachedTo, child.parentX, child.parentY = self, origin.x, origin.y end
  self.children[#self.children + 1] = child
end

--- One launch, and all that it spawns. After each step:
--- `bodies` are the live, visible ones in launch order;
--- `spawned` are the visible ones launched in the step, of which some may be dead already;
--- `events` are those of the step, in order, each with a name, time, x, y and body;
--- `done` says whether nothing is alive or still to come.
local Shot = class()

-- Returns whether the body, or any of its offspring, is alive.
local function advance(body, shot)
  local clock, pose = body.clock, shot.pose
  if body.isNew and body.clip.data.visible then shot.spawned[#shot.spawned + 1] = body end
  body.isNew = false
  if body.attachedTo then body.finish = min(body.finish, body.attachedTo.finish) end
  if not body.finalX and clock.now >= body.homingEnd then body.finalX, body.finalY = targetAt(clock, body.homingEnd) end
  local now = (min(clock.now, body.finish) - body.start) / body.slowness
  for event, time, pass in dueBy(body.events, now) do
    body:sampleIn(pose, time, pass)
    local fired = {name = event.name, time = body.start + time * body.slowness, x = pose.x, y = pose.y, body = body}
    shot.events[#shot.events + 1] = fired
  end
  for spawn, time, pass in dueBy(body.spawns, now) do
    body:spawn(spawn, shot.library:clip(spawn.clip), body.start + time * body.slowness, body:sampleIn(pose, time, pass))
  end
  keepOnly(body.children, advance, shot)
  return body:alive() or #body.children > 0
end

--- Where the target will be at the end of the next step.
function Shot:moveTarget(x, y) self.targetX, self.targetY = x, y end

--- The first step includes time 0.
function Shot:step(dt)
  local clock = self.root.clock
  clock.since, clock.oldX, clock.oldY = clock.now, clock.x, clock.y
  clock.now, clock.x, clock.y = clock.now + usableStep(dt), self.targetX, self.targetY
  self.events, self.spawned = {}, {}
  self.done = not advance(self.root, self)
  sortByTime(self.events, "time")
  sortByTime(self.spawned, "start")
  for _, body in ipairs(self.spawned) do self.bodies[#self.bodies + 1] = body end
  keepOnly(self.bodies, Body.alive)
end

--- The `clips` and `sprites` of an export, by name.
local Library = class()

--- Takes the table of a Lua export, or a decoded JSON one.
function arcsketch.load(data)
  assert(data.format == "arcsketch", "not an ArcSketch export")
  assert(data.version == 1,
    "this ArcSketch export is version " .. tostring(data.version) .. ", and the Lua player plays only version 1")
  local library = setmetatable({clips = {}, sprites = {}, launches = {}}, Library)
  for _, sprite in ipairs(data.sprites) do library.sprites[sprite.name] = sprite end
  for _, clip in ipairs(data.clips) do library.clips[clip.name] = newClip(clip, library.sprites[clip.sprite]) end
  return library
end

function Library:clip(name) return self.clips[name] or error('there is no clip "' .. tostring(name) .. '"', 2) end

--- An aim has a `caster` and a `target`, each with x and y, and may have a `bend`. With none, it flies as drawn.
function Library:launch(name, aim)
  local clip, number = self:clip(name), self.launches[name] or 0
  aim = aim or {caster = {x = clip.data.fromX, y = clip.data.fromY}, target = {x = clip.data.toX, y = clip.data.toY}}
  self.launches[name] = number + 1
  local x, y = aim.target.x, aim.target.y
  local root = newBody(clip, {since = 0, now = 0, x = x, y = y, oldX = x, oldY = y}, 0, number, aim, 0)
  return setmetatable({
    bodies = {}, spawned = {}, events = {}, done = false,
    library = self, root = root, targetX = x, targetY = y, pose = {},
  }, Shot)
end

--- Which of its frames a sprite shows, from 1, for a body of this age and launch number.
function arcsketch.frameAt(sprite, age, number)
  local frames = sprite.frames
  if #frames < 2 then return 1 end
  if sprite.play == "order" then return number % #frames + 1 end
  if sprite.play == "random" then
    local prime = 67108859
    local hash = (number * 40503 + 12345) % prime
    hash = (hash * hash + 7) % prime
    return (hash * hash + 7) % prime % #frames + 1
  end
  local left, total, frame = age + INSTANT, 0, 1
  for i = 1, #frames do total = total + frames[i].time end
  if sprite.play == "loop" then left = total > 0 and left % total or 0 end
  while frame < #frames and left >= frames[frame].time do left, frame = left - frames[frame].time, frame + 1 end
  return frame
end

-- Never 0, so that progress can be counted in durations.
local function lengthOf(clip) return max(clip.duration, 0.001) end
local function wholeTurns(degrees) return degrees - wrap180(degrees) end

local function moveTowards(pose, other, fraction)
  for _, field in ipairs(POSE_FIELDS) do pose[field] = (pose[field] or 0) * (1 - fraction) + other[field] * fraction end
end

-- A clip or a blend that an animator is playing. Its progress is counted in durations.
local Layer = class()

-- Shares out the weights, and finds the heaviest part.
function Layer:weigh()
  local total = 0
  for _, part in ipairs(self.parts) do total = total + max(0, part.weight) end
  self.lead, self.duration = self.parts[1], 0
  for _, part in ipairs(self.parts) do
    part.share = total > 0 and max(0, part.weight) / total or 1 / #self.parts
    self.duration = self.duration + part.share * lengthOf(part.clip)
    if part.share > self.lead.share then self.lead = part end
  end
end

-- The angle runs on across the seams of a loop, where a leap of 360° would show in a fade.
function Layer:poseOf(clip)
  local time = min(self.progress * lengthOf(clip), clip.life)
  local pose = clip:sample(self.part, time)
  if not clip.pingPong then pose.angle = pose.angle + clip:passAt(time) * wholeTurns(clip.perPass.angle) end
  return pose
end

function Layer:pose()
  local leading, counted, x, y = self:poseOf(self.lead.clip).angle, 0, 0, 0
  for _, part in ipairs(self.parts) do
    if part.share > 0 then
      local pose = self:poseOf(part.clip)
      counted = counted + part.share
      moveTowards(self.mean, pose, part.share / counted)
      x, y = x + cos(pose.angle - leading) * part.share, y + sin(pose.angle - leading) * part.share
    end
  end
  self.mean.angle = leading + direction(x, y) + self.turns
  return self.mean
end

-- Adds the whole turns that bring its angle nearest to this one.
function Layer:turnTowards(angle) self.turns = self.turns + wholeTurns(angle - self:pose().angle) end

--- Moves one body through clips, as they were drawn, that a game chooses as it runs. After each step, `events` (names)
--- and `spawns` are those of the newest clip, or of the heaviest part of the newest blend. `finished` says if it ended.
local Animator = class()

function arcsketch.animator(library)
  return setmetatable({events = {}, spawns = {}, finished = false, library = library, layers = {}}, Animator)
end

--- Options: `speed` (1), `fade` in ms (0 cuts), and `restart`, without which playing what already plays is ignored.
function Animator:play(clip, options) self:playBlend({{clip = clip, weight = 1}}, options) end

--- Each part has a `clip` and a `weight`. They keep in step, each at the same fraction of its own duration.
function Animator:playBlend(parts, options)
  options = options or {}
  local newest = self.layers[#self.layers]
  local same = newest and #newest.parts == #parts
  local layer = setmetatable({
    parts = {}, speed = max(0, options.speed or 1), fade = options.fade or 0,
    progress = 0, age = 0, turns = 0, part = {}, mean = {},
  }, Layer)
  for i, part in ipairs(parts) do
    local clip = self.library:clip(part.clip)
    layer.parts[i] = {clip = clip, weight = part.weight, events = cursorOn(clip.events), spawns = cursorOn(clip.spawns)}
    same = same and newest.parts[i].clip == clip
  end
  if same and not options.restart and not self.finished then return end
  layer:weigh()
  if layer.fade > 0 and newest then layer:turnTowards(self:sample({}).angle) else self.layers = {} end
  self.layers[#self.layers + 1], self.finished = layer, false
end

function Animator:setWeight(clip, weight)
  local layer = self.layers[#self.layers]
  for _, part in ipairs(layer and layer.parts or {}) do
    if part.clip.name == clip then
      local angle = layer:pose().angle
      part.weight = weight
      layer:weigh()
      return layer:turnTowards(angle)
    end
  end
  error('clip "' .. tostring(clip) .. '" is not playing', 2)
end

--- Returns whether the clip finished in this step.
function Animator:advance(dt)
  self.events, self.spawns = {}, {}
  dt = usableStep(dt)
  local hidden = 0
  for i, layer in ipairs(self.layers) do
    layer.progress, layer.age = layer.progress + dt * layer.speed / layer.duration, layer.age + dt
    if layer.age >= layer.fade then hidden = i - 1 end
  end
  for _ = 1, hidden do table.remove(self.layers, 1) end
  local newest = self.layers[#self.layers]
  if not newest or self.finished then return false end
  for _, part in ipairs(newest.parts) do
    local now, leads = min(newest.progress * lengthOf(part.clip), part.clip.life), part == newest.lead
    for event in dueBy(part.events, now) do
      if leads then self.events[#self.events + 1] = event.name end
    end
    for spawn in dueBy(part.spawns, now) do
      if leads then self.spawns[#self.spawns + 1] = spawn end
    end
    if leads then self.finished = now + INSTANT >= part.clip.life end
  end
  return self.finished
end

--- Fills `pose` and returns it.
function Animator:sample(pose)
  for i, layer in ipairs(self.layers) do moveTowards(pose, layer:pose(), i > 1 and layer.age / layer.fade or 1) end
  return pose
end

return arcsketch
