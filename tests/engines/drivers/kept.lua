-- What is particular to the Lua player, with the export `world`. A failed assertion ends it.
local arcsketch = require "arcsketch"
local library = arcsketch.load(dofile "world.lua")

local function near(actual, expected) assert(math.abs(actual - expected) < 0.001, actual .. " is not " .. expected) end

do -- A body and a shot that are long over stay as they were, and touch no other.
  local world = library:world()
  local shot = world:launch("pellet")
  world:step(500)
  local body = world:hits(100, 0, 4)[1]
  body:hit()
  for _ = 1, 5 do
    world:step(10)
    world:launch("pellet")
  end
  world:step(10)
  body:kill()
  body:hit()
  shot:kill()
  shot:clear()
  shot:moveCaster(900, 900)
  assert(not body:alive() and body:wasHit() and body.id == 1 and body.data.damage == 2.5 and shot.done)
  near(body:sample({}).x, 90)
  near(body:age(), 225)
  assert(world.bodyCount == 5)
  for i, each in ipairs(world.bodies) do near(each:alive() and each:sample({}).x, 24 - 4 * i) end
end

do -- A step of nil counts as 0, and a lone shot keeps its list of bodies.
  local shot = library:launch("turret")
  local bodies = shot.bodies
  shot:step()
  assert(shot.world.time == 0 and #bodies == 2 and shot.bodies == bodies)
end

do -- A place of the wrong kind is refused by name, at the game's own line, and changes nothing.
  local world, point = library:world(), {x = 100, y = 0}
  local shot = world:launch("chaser")
  local function refused(words, object, method, a, b, c, d)
    local _, message = pcall(function() object[method](object, a, b, c, d) end)
    assert(message and message:find("kept%.lua:%d+: .*" .. words), message or method)
  end
  world:step(100)
  local before = table.concat(world:save().numbers, " ")
  for _, call in ipairs {"moveTarget", "retarget", "moveCaster"} do
    refused(call .. " takes a place as two numbers", shot, call, point)
  end
  refused("hits takes a place as two numbers", world, "hits", point, 3)
  refused("hits takes a radius", world, "hits", 100, 0, {team = 1})
  refused("from must be a point", world, "hits", 100, 0, 3, {from = {90, 0}})
  refused("caster must be a point", world, "launch", "pellet", point)
  refused("target must be a point", world, "launch", "pellet", {caster = point, target = {0, 0}})
  assert(table.concat(world:save().numbers, " ") == before)
end

do -- A chain that keeps its speed, fired at 0.02 px, stops at the limit on bodies.
  local world = library:world {bodyLimit = 1000}
  world:launch("smoker", {caster = {x = 0, y = 0}, target = {x = 0.02, y = 0}})
  world:step(300)
  assert(world.bodyCount == 1000 and world.dropped > 100000)
end

do -- A saved world goes on in another, and one that does not fit changes nothing.
  local first, second = library:world(), arcsketch.load(dofile "world.lua"):world()
  local function refusalOf(state) return select(2, pcall(second.restore, second, state)) end
  local function drawn(world)
    world:step(250)
    return arcsketch.quads():fill(world).vertices
  end
  first:launch("level")
  first:step(400)
  local state = first:save()
  second:restore(state)
  assert(refusalOf {names = {"nothing"}, numbers = state.numbers}:find('there is no clip "nothing"'))
  for _, bad in ipairs {false, {}, {names = {}, numbers = {}}, {names = {}, numbers = {0 / 0, "1"}}} do
    assert(refusalOf(bad):find("damaged"))
  end
  local expected, actual = drawn(first), drawn(second)
  assert(#expected > 32 * 10 and #actual == #expected)
  for i, number in ipairs(expected) do assert(actual[i] == number) end
end

do -- Bodies that end together, attached or not, each keep their last pose.
  for name in pairs(library.clips) do
    local world, poses = library:world(), {}
    local shot = world:launch(name, {caster = {x = 90, y = 70}, target = {x = 800, y = 410}})
    shot:moveTarget(700, 500)
    world:step(333)
    world:clear()
    for _, body in ipairs(world.bodies) do poses[body] = body:sample({}) end
    for _ = 1, 3 do world:step(0) end
    for body, pose in pairs(poses) do
      for field, value in pairs(body:sample({})) do near(value, pose[field]) end
    end
  end
end
