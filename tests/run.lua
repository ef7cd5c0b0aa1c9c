-- lua5.2 tests/run.lua [part of a test's name, or several with | between them]
if not os.getenv("CREWSWAP_BUILT") and not os.execute("npm run --silent build -- mod suite") then
  os.exit(2)
end

local filters = arg[1] or ""
local folder = os.getenv("CREWSWAP_SPECS") or os.getenv("CREWSWAP_SHARD") and "scenarios" or ""
package.path = "build/suite/?.lua;" .. package.path
package.loaded.reporter = function()
  local busted = require("busted")
  it = busted.it -- busted shows it to spec files only, and scenarios are declared through a module
  return { subscribe = function() require("tests.reporter").subscribe(busted) end }
end
arg = { "--output=reporter", "--pattern=_spec%.lua$", "--no-auto-insulate", "build/suite/tests/" .. folder }
for filter in filters:gmatch("[^|]+") do
  table.insert(arg, 1, "--filter=" .. filter:gsub("%p", "%%%0") .. ".*")
end
require("busted.runner")({ standalone = false })
