-- The game's end of the editor's live link. It never waits, and keeps trying while the editor is away.
local socket = require "socket"

local Link = {}
Link.__index = Link

function Link.new(port) return setmetatable({port = port, retryAt = 0, connected = false}, Link) end

-- Calls `handle(word, rest)` for each whole line that has arrived.
function Link:poll(handle)
  if not self.socket then
    if socket.gettime() < self.retryAt then return end
    self.socket, self.partial, self.retryAt = socket.tcp(), "", socket.gettime() + 1
    self.socket:settimeout(0)
    self.socket:connect("127.0.0.1", self.port)
  end
  while true do
    local line, failure, partial = self.socket:receive("*l", self.partial)
    self.partial = partial or ""
    if failure == "timeout" then return end
    self.connected = line ~= nil
    if not line then break end
    handle(line:match("^(%S*) ?(.*)"))
  end
  self.socket:close()
  self.socket = nil
end

function Link:send(line)
  if self.connected then self.socket:send(line .. "\n") end
end

return Link
