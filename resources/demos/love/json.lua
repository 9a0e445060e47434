-- Decodes the JSON that the live link sends, as LÖVE has no reader of its own. Exports hold no null.
local utf8 = require "utf8"

local ESCAPES = {b = "\b", f = "\f", n = "\n", r = "\r", t = "\t"}

-- Each reader returns a value and the place after it.
local function readString(text, at)
  local pieces = {}
  while true do
    local plain, stop, after = text:match('^([^"\\]*)(.)()', at)
    pieces[#pieces + 1] = plain
    if stop == '"' then return table.concat(pieces), after end
    local letter = text:sub(after, after)
    local code = letter == "u" and tonumber(text:sub(after + 1, after + 4), 16)
    pieces[#pieces + 1] = code and utf8.char(code) or ESCAPES[letter] or letter
    at = after + (code and 5 or 1)
  end
end

local function read(text, at)
  local first, after = text:match("^[%s,:]*(.)()", at)
  if first == '"' then return readString(text, after) end
  if first ~= "[" and first ~= "{" then
    local word, rest = text:match("^([%w.+-]+)()", after - 1)
    return tonumber(word) or word == "true", rest
  end
  local items = {}
  while not text:find("^%s*[%]}]", after) do
    local key = #items + 1
    if first == "{" then key, after = read(text, after) end
    items[key], after = read(text, after)
  end
  return items, text:match("^%s*.()", after)
end

return function(text) return (read(text, 1)) end
